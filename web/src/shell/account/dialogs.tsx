/** The changes to an account that ask for its password. */
import { useState } from "preact/hooks";
import type { Me, Token } from "../../generated/server";
import { api } from "../net/api";
import { enterClub, me, server } from "../net/club";
import { CopyField } from "../parts/CopyField";
import { Dialog } from "../parts/Dialog";
import { Form } from "../parts/Form";
import { toast } from "../parts/Toasts";
import { navigate } from "../router";
import { PasswordField } from "./fields";

interface Closing {
  onClose(): void;
}

/** Once the cookie has gone, this browser is a new guest. */
export async function startAfresh(): Promise<void> {
  await enterClub();
  navigate("/");
}

export function PasswordDialog({ onClose }: Closing) {
  const [password, setPassword] = useState("");
  const [chosen, setChosen] = useState("");
  async function change() {
    me.value = await api<Me>("PUT", "/me/password", { password, new_password: chosen });
    onClose();
    toast("Your password is changed.");
  }
  return (
    <Dialog title="Change password" onClose={onClose}>
      <p class="muted">Your other devices will be signed out{me.value.program && ", and the token revoked"}.</p>
      <Form submit="Change it" onSubmit={change}>
        <PasswordField label="Present password" value={password} onChange={setPassword} />
        <PasswordField label="New password" isNew value={chosen} onChange={setChosen} />
      </Form>
    </Dialog>
  );
}

export function TokenDialog({ onClose }: Closing) {
  const [password, setPassword] = useState("");
  const [token, setToken] = useState("");
  async function make() {
    setToken((await api<Token>("POST", "/me/token", { password })).token);
    me.value = { ...me.value, program: true };
  }
  return (
    <Dialog title="A token for a program" onClose={onClose}>
      {token ? (
        <>
          <p>It is shown only this once. Whoever has it can play as {me.value.name}.</p>
          <CopyField what="Token" text={token} />
          <p>To put a bot on line, run this with the path of its file:</p>
          <CopyField what="Command" text={`fogtable connect ${server.value?.address} --token ${token} --bot bot.py`} />
        </>
      ) : (
        <Form submit={me.value.program ? "Replace the token" : "Make this a bot account"} onSubmit={make}>
          {!me.value.program && (
            <p class="notice">{me.value.name} will be marked as a bot for good, and can no longer use quick pairing.</p>
          )}
          <PasswordField value={password} onChange={setPassword} />
        </Form>
      )}
    </Dialog>
  );
}

export function DeleteDialog({ onClose }: Closing) {
  const [password, setPassword] = useState("");
  async function erase() {
    await api("POST", "/me/delete", { password });
    await startAfresh();
    toast("It is all deleted.");
  }
  return (
    <Dialog title={`Delete ${me.value.name}?`} onClose={onClose}>
      <p class="notice notice-error">
        This cannot be undone. Your unfinished matches are resigned, and your ratings, saves and talk are erased.
        Opponents keep the matches that you shared, without your name.
      </p>
      <Form submit="Delete for good" danger onSubmit={erase}>
        {me.value.account && <PasswordField value={password} onChange={setPassword} />}
      </Form>
    </Dialog>
  );
}

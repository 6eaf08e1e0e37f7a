import phone from "icon:smartphone";
import type { Me } from "../../generated/server";
import { api } from "../net/api";
import { me } from "../net/club";
import { Form } from "../parts/Form";
import { redirect } from "../router";
import { Message, NotFound } from "./problems";

export function ContinuePage({ code }: { code: string }) {
  if (!code) return <NotFound reason="The part of this link after the # is missing. Scan the code again." />;

  async function takeOver() {
    me.value = await api<Me>("POST", "/me/continue", { code });
    redirect("/matches");
  }

  return (
    <Message title="Continue here" icon={phone}>
      <p class="muted">
        This device and the one that made the link will share one name and all their seats. Go on only if you made the
        link yourself.
      </p>
      <Form submit="Continue on this device" onSubmit={takeOver} />
    </Message>
  );
}

import phone from "icon:smartphone";
import { useState } from "preact/hooks";
import type { Link } from "../../generated/server";
import { api } from "../net/api";
import { me, rename } from "../net/club";
import { useLoad } from "../net/hooks";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { Form } from "../parts/Form";
import { NameField } from "../parts/fields";
import { ShareLink } from "../parts/ShareLink";
import { Waiting } from "../parts/Waiting";

export function ProfileDialog({ onClose }: { onClose(): void }) {
  const [name, setName] = useState(me.value.name);
  const [moving, setMoving] = useState(false);
  if (moving) return <DeviceDialog onClose={onClose} />;
  return (
    <Dialog title="You" onClose={onClose}>
      <Form submit="Save name" onSubmit={() => rename(name).then(onClose)}>
        <NameField name={name} onChange={setName} />
      </Form>
      <Button icon={phone} onClick={() => setMoving(true)}>
        Continue on another device
      </Button>
    </Dialog>
  );
}

export function DeviceDialog({ onClose }: { onClose(): void }) {
  const made = useLoad(() => api<Link>("POST", "/me/devices"), []);
  return (
    <Dialog title="Continue on another device" onClose={onClose}>
      <p class="muted">
        Scan this to take all your seats with you. It works once, within ten minutes. Keep it to yourself: whoever opens
        it plays as you.
      </p>
      {made.value ? (
        <ShareLink link={made.value.link} label="Link for your other device" />
      ) : (
        <Waiting loading={made} />
      )}
    </Dialog>
  );
}

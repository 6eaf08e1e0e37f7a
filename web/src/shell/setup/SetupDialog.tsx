import { useState } from "preact/hooks";
import type { CreatedRoom, GameInfo, TimeControl } from "../../generated/server";
import { PaceField, SeriesField } from "../club/fields";
import { checkPace } from "../club/paces";
import { useNewScreen } from "../device/secondTap";
import { stored } from "../device/stored";
import { hasGuide, loadGuide } from "../modules";
import { api } from "../net/api";
import { useLoad } from "../net/hooks";
import { startMatch } from "../net/matches";
import { Dialog, useUnsavedWork } from "../parts/Dialog";
import { Form } from "../parts/Form";
import { Choices } from "../parts/fields";
import { Stepper } from "../parts/Stepper";
import { navigate } from "../router";
import { DeadlineField, GameOptions, LevelField, levelsOf } from "./fields";
import { type Company, headcount, type Place, sitters } from "./seating";

export type { Company };

const COMPANIES = {
  computer: { name: "Computer", submit: "Start", hint: "It sees only what a person in its seat would." },
  friend: { name: "Friend", submit: "Get the link", hint: "You get a link and a QR code for each friend." },
  device: { name: "One device", submit: "Start", hint: "Take turns on this screen." },
  room: { name: "Room", submit: "Open the room", hint: "Everyone joins by one QR code, and you are the host." },
};

const PLACES = [
  ["first", "First"],
  ["last", "Last"],
  ["random", "Random"],
] as const;

const lastLevel = stored("level", "normal");

interface SetupProps {
  game: GameInfo;
  company: Company;
}

export function SetupDialog({ onClose, ...setup }: SetupProps & { onClose(): void }) {
  return (
    <Dialog title={setup.game.title} onClose={onClose}>
      <SetupForm {...setup} />
    </Dialog>
  );
}

export function SetupForm({ game, company: firstCompany }: SetupProps) {
  const [company, setCompany] = useState(firstCompany);
  const [wanted, setWanted] = useState<{ people?: number; bots?: number }>({});
  const [place, setPlace] = useState<Place>("first");
  const [deadline, setDeadline] = useState<number | null>(null);
  const [control, setControl] = useState<TimeControl | null>(null);
  const [bestOf, setBestOf] = useState(1);
  const [options, setOptions] = useState<Record<string, unknown>>({});
  const { people, bots } = headcount(game, company, wanted);
  const level = levelsOf(game).includes(lastLevel.value) ? lastLevel.value : "normal";
  useUnsavedWork(Object.keys(options).length > 0);
  useNewScreen(company);
  // The match's page will want it, and reports any failure.
  useLoad(async () => hasGuide(game.name) && loadGuide(game.name), [game.name]);

  async function start() {
    const terms = { game: game.name, options };
    if (company !== "room") {
      if (company === "friend") checkPace(control);
      const pace = company === "friend" ? { control, best_of: bestOf } : {};
      return startMatch({ ...terms, ...pace, seats: sitters(company, people.value, bots.value, level, place) });
    }
    const room = await api<CreatedRoom>("POST", "/rooms", { ...terms, deadline });
    navigate(`/room/${room.id}${new URL(room.link).hash}`);
  }

  function changeCompany(chosen: Company) {
    setCompany(chosen);
    setWanted({});
  }

  function changeLevel(chosen: string) {
    lastLevel.value = chosen;
  }

  return (
    <Form submit={COMPANIES[company].submit} onSubmit={start} class="setup">
      {game.most_seats > 1 && (
        <Choices
          label="Play with"
          hint={COMPANIES[company].hint}
          value={company}
          choices={Object.entries(COMPANIES).map(([key, { name }]) => [key as Company, name])}
          onChange={changeCompany}
        />
      )}
      {company !== "room" && (
        <>
          {people.least < people.most && (
            <Stepper label="People" {...people} onChange={(count) => setWanted({ ...wanted, people: count })} />
          )}
          {bots.least < bots.most && (
            <Stepper label="Computers" {...bots} onChange={(count) => setWanted({ ...wanted, bots: count })} />
          )}
          {bots.value > 0 && <LevelField game={game} level={level} onChange={changeLevel} />}
        </>
      )}
      {company === "room" && <DeadlineField seconds={deadline} onChange={setDeadline} />}
      {company === "friend" && (
        <>
          <PaceField game={game} value={control} onChange={setControl} />
          <SeriesField value={bestOf} onChange={setBestOf} />
        </>
      )}
      <details>
        <summary>Options</summary>
        <div class="stack">
          {(company === "computer" || company === "friend") && game.most_seats > 1 && (
            <Choices<Place> label="Your seat" value={place} choices={PLACES} onChange={setPlace} />
          )}
          <GameOptions game={game} seats={people.value + bots.value} options={options} onChange={setOptions} />
        </div>
      </details>
    </Form>
  );
}

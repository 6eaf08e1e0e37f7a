const LEVELS = [
  ["Infantry 2/2", "", ""],
  ["Tank 3/1", "Fleets have aircraft", "Repair at cities"],
  ["Fleet 5/5", "", "Fleets take 3 turns"],
  ["Mechs", "Bombard, range 2", ""],
  ["Mech 3/3", "", "Tanks take 1 turn"],
  ["Tank 4/2", "Nukes, range 4", "Mechs take 1 turn"],
  ["Fleet 6/6", "", "Fleets take 2 turns"],
  ["Mech 4/4", "Bombard, range 3", ""],
  ["Tank 5/3", "", ""],
  ["Infantry 3/2", "Nukes, range 8", "Everything takes 1 turn"],
];

export function TechnologyTable({ reached }: { reached: number }) {
  return (
    <table class="cb-table">
      <thead>
        <tr>
          {["Level", "Weapons", "Strategy", "Logistics"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {LEVELS.map((gains, index) => (
          <tr
            key={index}
            class={index < reached ? "cb-good" : ""}
            aria-current={index === reached ? "step" : undefined}
          >
            <th scope="row">
              {index + 1}
              {index < reached && " ✓"}
            </th>
            {gains.map((gain, column) => (
              <td key={column}>{gain}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

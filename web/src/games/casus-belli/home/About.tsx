export function About() {
  return (
    <>
      <p>
        A thousand years after an empire’s fall, the gates between its planets open again. Rival powers step through
        them onto one world, and each means to have it.
      </p>
      <p>
        David Bolton designed Casus Belli for mobile phones in 2006. The menu and the keypad controls are from{" "}
        <a href="https://dhbolton.com/articles/casus-belli-design.html">his design</a>.
      </p>
      <p class="muted small">
        The icons are from game-icons.net, under CC BY 3.0. <a href="/about">About Fogtable</a> has all the credits.
      </p>
    </>
  );
}

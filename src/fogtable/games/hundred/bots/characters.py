"""Who a bot is. It draws a character when it first plays, and keeps it for the match."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Character:
    """The first five are odds, from 0 to 1. The rest is what it says; `{seat}` is whoever it speaks of."""

    greed: float
    """That it has someone in mind to rob."""
    curiosity: float
    """That it spies on that seat first."""
    loyalty: float
    """That it keeps an alliance for another round when the ally looks the best mark."""
    honesty: float
    """That it turns down its mark's offer to their face, and does not accept it falsely."""
    kindness: float
    """That it spends a quiet round helping an ally."""
    offer: str
    accept: str
    decline: str
    accuse: str


CHARACTERS = {
    "banker": Character(
        greed=0.45,
        curiosity=0.15,
        loyalty=0.9,
        honesty=1.0,
        kindness=0.1,
        offer="Peace is good for interest. Shall we be allies this round?",
        accept="A sound investment. We are allies.",
        decline="I have looked at your account, and I must decline.",
        accuse="Let the books show that seat {seat} tried to rob me.",
    ),
    "raider": Character(
        greed=0.9,
        curiosity=0.1,
        loyalty=0.4,
        honesty=0.7,
        kindness=0.0,
        offer="There's plenty to take from the others. Allies?",
        accept="Done. Stay out of my way and we'll both get rich.",
        decline="No. Lock your doors.",
        accuse="Seat {seat} came for my points and bounced off. My turn.",
    ),
    "spymaster": Character(
        greed=0.75,
        curiosity=0.6,
        loyalty=0.3,
        honesty=0.4,
        kindness=0.1,
        offer="I know things that you would like to know. Ally with me.",
        accept="Of course. You can trust me completely.",
        decline="Not this round. Nothing personal.",
        accuse="Clumsy work, seat {seat}. I saw your hand in my purse.",
    ),
    "guardian": Character(
        greed=0.5,
        curiosity=0.2,
        loyalty=1.0,
        honesty=1.0,
        kindness=0.5,
        offer="Stand with me this round, and I will stand with you.",
        accept="You have my word.",
        decline="I won't promise what I don't mean. No.",
        accuse="Seat {seat} is a thief. Guard yourselves.",
    ),
}

from itertools import combinations_with_replacement, permutations

import numpy as np

from fogtable.games.smoke_screen.combat import fight
from fogtable.games.smoke_screen.units import ARMY, CAPTOR

PEASANT, SWORDSMAN, KNIGHT, PIKEMAN, SHIELDMAN = ARMY


def healths(outcome):
    return [blow.health for blow in outcome.blows]


def test_two_knights_both_die():
    outcome = fight((KNIGHT,), (KNIGHT,))
    assert (healths(outcome), outcome.damage) == ([(0, 0)], (0, 0))


def test_a_swordsman_dies_with_a_peasant_and_the_shieldman_behind_it():
    outcome = fight((SWORDSMAN,), (PEASANT, SHIELDMAN))
    assert (healths(outcome), outcome.damage) == ([(1, 0), (0, 0)], (0, 0))


def test_a_lone_peasant_deals_one():
    assert fight((PEASANT,), ()).damage == (0, 1)


def test_a_knight_survives_a_swordsman_with_one_health_and_deals_three():
    outcome = fight((KNIGHT,), (SWORDSMAN,))
    assert (healths(outcome), outcome.damage) == ([(1, 0)], (0, 3))


def test_front_units_strike_again_until_one_dies():
    assert healths(fight((SHIELDMAN,), (SHIELDMAN,))) == [(1, 1), (0, 0)]


def test_a_captor_takes_the_first_enemy_it_meets_even_a_wounded_one():
    outcome = fight((PEASANT, CAPTOR, SHIELDMAN), (KNIGHT,))
    assert outcome.prisoners == (KNIGHT, None)
    assert [blow.captor for blow in outcome.blows] == [None, 1]
    assert outcome.damage == (0, SHIELDMAN.attack)


def test_two_captors_fight_as_ordinary_units():
    outcome = fight((CAPTOR,), (CAPTOR, KNIGHT))
    assert (outcome.prisoners, outcome.damage) == ((None, None), (3, 0))


def test_a_captor_that_meets_nobody_deals_its_damage():
    outcome = fight((KNIGHT, CAPTOR), (PEASANT,))
    assert (outcome.prisoners, outcome.damage) == ((None, None), (0, 4))


def test_the_damage_totals_over_every_pair_of_final_boards():
    queues = [queue for length in range(6) for queue in permutations(ARMY, length)]
    number = {queue: index for index, queue in enumerate(queues)}
    boards = np.array(
        [
            [number[order[:left]], number[order[left:right]], number[order[right:]]]
            for order in permutations(ARMY)
            for left, right in combinations_with_replacement(range(6), 2)
        ]
    )
    # Past the cache, which these 106,276 fights would only churn.
    lane_damage = np.array([[fight.__wrapped__(one, two).damage for two in queues] for one in queues], np.int8)
    taken, dealt = (sum(table[lane][:, lane] for lane in boards.T) for table in lane_damage.transpose(2, 0, 1))
    counts = np.bincount((11 * dealt + taken).ravel()).reshape(11, 11)

    assert len(np.unique(boards, axis=0)) == 2520
    assert counts.sum() == 6_350_400
    assert np.count_nonzero(counts) == 89
    assert (counts[0, 0], counts[10, 10]) == (66_336, 432_000)
    assert dealt.sum() == 33_744_492

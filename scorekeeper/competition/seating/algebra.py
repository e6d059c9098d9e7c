"""Small finite groups and fields, with the numbers from 0 as their elements."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import prod

Operation = list[list[int]]


def prime_powers(number: int) -> list[tuple[int, int]]:
    found = []
    for prime in range(2, number + 1):
        power = 0
        while number % prime == 0:
            number, power = number // prime, power + 1
        if power:
            found.append((prime, power))
    return found


def addition(moduli: Sequence[int]) -> Operation:
    """The product of cyclic groups."""
    elements = {digits: at for at, digits in enumerate(product(*map(range, moduli)))}
    return [
        [
            elements[tuple((x + y) % m for x, y, m in zip(a, b, moduli, strict=True))]
            for b in elements
        ]
        for a in elements
    ]


def groups(order: int) -> Iterator[Operation]:
    """The elementary abelian group and, if it is another, the cyclic one."""
    primes = [prime for prime, power in prime_powers(order) for _time in range(power)]
    yield addition(primes)
    if len(set(primes)) < len(primes):
        yield addition([order])


@cache
def field(prime: int, power: int) -> tuple[Operation, Operation]:
    """Addition and multiplication. Tries each rule for x^power until x generates every element."""
    size, add = prime**power, addition([prime] * power)
    for rule in range(1, size):
        powers = [1]
        for _step in range(size - 1):
            carry, element = divmod(powers[-1] * prime, size)
            for _time in range(carry):
                element = add[element][rule]
            powers.append(element)
        if powers[-1] == 1 and len(set(powers)) == size - 1:
            break
    log = {element: at for at, element in enumerate(powers)}
    times = [
        [a and b and powers[(log[a] + log[b]) % (size - 1)] for b in range(size)]
        for a in range(size)
    ]
    return add, times


def transversal_design(columns: int, size: int) -> list[list[list[int]]]:
    """Up to 64 rounds in which each table takes one player from each column, and no pair meets twice.

    In a field, table j of round r has j + r·c from column c. Fields multiply (MacNeish), as long
    as the smallest has an element for each column.
    """
    fields = [field(*factor) for factor in prime_powers(size)]
    orders = [len(add) for add, _times in fields]
    if min(orders, default=0) < columns:
        return []
    elements = list(product(*map(range, orders)))

    def player(column: int, r: Sequence[int], j: Sequence[int]) -> int:
        digits = [add[b][times[a][column]] for (add, times), a, b in zip(fields, r, j, strict=True)]
        return column * size + sum(digit * prod(orders[:at]) for at, digit in enumerate(digits))

    return [
        [[player(column, r, j) for column in range(columns)] for j in elements]
        for r in elements[:64]
    ]


def moore_design(players: int) -> list[list[list[int]]]:
    """Moore's construction: 3q + 1 players at fours all meet once, if q is a prime power of the form 4t + 1.

    Three copies of the field of q, and one more player. With i² = -1, a table holds ±a of one copy
    and ±ia of the next. Adding each element in turn gives the rounds.
    """
    q = (players - 1) // 3
    if players % 12 != 4 or len(prime_powers(q)) != 1:
        return []
    add, times = field(*prime_powers(q)[0])
    minus = [row.index(0) for row in add]
    i = next(x for x in range(q) if add[times[x][x]][1] == 0)
    quartets = {
        frozenset(each): each
        for a in range(1, q)
        for each in [(a, minus[a], times[i][a], minus[times[i][a]])]
    }
    base = [
        [(copy, a), (copy, b), ((copy + 1) % 3, c), ((copy + 1) % 3, d)]
        for a, b, c, d in quartets.values()
        for copy in range(3)
    ]
    return [
        [
            [3 * q, shift, q + shift, 2 * q + shift],
            *([copy * q + add[x][shift] for copy, x in table] for table in base),
        ]
        for shift in range(q)
    ]

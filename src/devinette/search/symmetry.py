"""What permuting pegs and colours saves: it changes no reply, so no total.

A permutation that maps the candidates onto themselves (an *automorphism*) maps each guess to one of
the same total, so `drop_alike` keeps one guess of each class, or *orbit*. At the start of 4 × 6 it
keeps 0000, 0001, 0011, 0012 and 0123. Such permutations are read from the candidates, not from the
clues, and each is checked before use. A guess is dropped only for an earlier one, so the first of a
class stays.

Any other permutation maps the position to one of the same total, so the cache knows a position by
its `standard_image`, a near *canonical form* found by *colour refinement*: {01, 02} and {10, 30}
have the same. Two alike positions may get different images, which only costs time.
"""

from devinette.engine.codes import Bytes
from devinette.engine.jit import inline, kernel
from devinette.search.bounds import GUESS_MASK
from devinette.search.table import Integers, Members, Scratch, Table

# The lines of `scratch.mappings`. Colours that can be swapped form a chain, from its head: after
# 0012, the head of 3, 4 and 5 is 3, and the next of 3 is 4. A mapping that is found holds:
#     | the new name of each of up to 10 colours | 4 unused bytes | its order of the pegs, 2 bytes |
_HEAD, _NEXT, _TRIED, _UNUSED, _FOUND = range(5)
MAPPINGS = _FOUND + 720, 16
_ORDER = 14
_NONE = 255
_PEGS_SHIFT = 40


@inline
def _board(table: Table) -> tuple[int, int]:
    return table.guesses.codes.shape[1], table.guesses.symbols


@inline
def standard_image(table: Table, scratch: Scratch, members: Members) -> int:
    """Sort the pegs and the colours by how the candidates use them.

    Give that permutation: four bits for each colour's new name, then three for each peg's source.

        57      55     45     43 42     40 39       36     7        4 3        0
        | peg 5  | ... | peg 1  |  peg 0  | colour 9  | ... | colour 1 | colour 0 |
    """
    _count_colours(table, scratch, members)
    (pegs, colours), counts = _board(table), scratch.seen
    of_colour, of_peg = scratch.signatures[0], scratch.signatures[1]
    for peg in range(pegs):
        of_peg[peg] = 0
    for colour in range(colours):
        mixed = 0
        for peg in range(pegs):
            mixed += _mix(counts[colour * pegs + peg])
        for peg in range(pegs):
            of_peg[peg] += _mix(mixed + counts[colour * pegs + peg])
    for colour in range(colours):
        mixed = 0
        for peg in range(pegs):
            mixed += _mix(of_peg[peg] + counts[colour * pegs + peg])
        of_colour[colour] = mixed
    image = 0
    for colour in range(colours):
        image |= _rank(of_colour, colours, colour) << 4 * colour
    for peg in range(pegs):
        image |= peg << _PEGS_SHIFT + 3 * _rank(of_peg, pegs, peg)
    return image


@inline
def _mix(value: int) -> int:
    value = (value + 1) * 0x5851F42D4C957F2D
    return value ^ value >> 29


@inline
def _rank(signatures: Integers, count: int, index: int) -> int:
    """Give the place of an item once all are sorted, the earlier first among equals."""
    rank, own = 0, signatures[index] >> 4 << 4 | index
    for other in range(count):
        rank += (signatures[other] >> 4 << 4 | other) < own
    return rank


@inline
def number_under(table: Table, image: int, guess: int) -> int:
    """Give the image of a guess, as a number: with six colours, 0012 is 1 × 6 + 2."""
    number, code = 0, table.guesses.codes[guess]
    for place in range(len(code)):
        colour = code[image >> _PEGS_SHIFT + 3 * place & 7]
        number = number * table.guesses.symbols + (image >> 4 * colour & 15)
    return number


@inline
def guess_under(table: Table, image: int, number: int) -> int:
    """Give the guess whose image is that number."""
    (pegs, colours), source = _board(table), 0
    for place in range(pegs - 1, -1, -1):
        number, name = divmod(number, colours)
        colour = 0
        while image >> 4 * colour & 15 != name:
            colour += 1
        for _ in range(pegs - 1 - (image >> _PEGS_SHIFT + 3 * place & 7)):
            colour *= colours
        source += colour
    guess: int = table.symmetries.numbered[source]
    return guess


@kernel
def drop_alike(table: Table, scratch: Scratch, members: Members, listed: Integers) -> int:
    """Move the listed guesses that are worth a try to the front, and count them."""
    if not len(table.symmetries.orders):
        return len(listed)
    for secret in members:
        scratch.sheet.marks[table.secrets.column[secret]] = 1
    absent = _count_colours(table, scratch, members)
    swaps, orders = _chain_colours(table, scratch, members), _find_orders(table, scratch, members)
    for secret in members:
        scratch.sheet.marks[table.secrets.column[secret]] = 0
    if orders == 1 and swaps == 0:
        return len(listed)
    if len(table.symmetries.numbered) > len(table.guesses.codes):
        absent = 0  # one absent colour cannot stand for all where some codes are not allowed
    count = 0
    for item in listed:
        if not _has_earlier_image(table, scratch, item & GUESS_MASK, orders, absent):
            listed[count] = item
            count += 1
    return count


@inline
def _count_colours(table: Table, scratch: Scratch, members: Members) -> int:
    """Count each colour on each peg, in `scratch.seen`; give a bit for each absent colour."""
    pegs, colours = _board(table)
    absent = (1 << colours) - 1
    for cell in range(pegs * colours):
        scratch.seen[cell] = 0
    for secret in members:
        for peg in range(pegs):
            colour = table.guesses.codes[table.secrets.column[secret], peg]
            scratch.seen[colour * pegs + peg] += 1
            absent &= ~(1 << colour)
    return absent


@inline
def _keeps(table: Table, scratch: Scratch, members: Members, order: int, to: Bytes) -> bool:
    """Tell whether a permutation maps every candidate to a candidate."""
    for secret in members:
        number, code = 0, table.guesses.codes[table.secrets.column[secret]]
        for peg in table.symmetries.orders[order]:
            number = number * table.guesses.symbols + to[code[peg]]
        if not scratch.sheet.marks[table.symmetries.numbered[number]]:
            return False
    return True


@inline
def _chain_colours(table: Table, scratch: Scratch, members: Members) -> int:
    """Chain the colours that can be swapped with no peg moved, and count the links."""
    head, to, links = scratch.mappings[_HEAD], scratch.mappings[_TRIED], 0
    for colour in range(table.guesses.symbols):
        head[colour] = to[colour] = colour
    for colour in range(table.guesses.symbols):
        for last in range(colour - 1, -1, -1):
            to[colour], to[last] = last, colour
            alike = _keeps(table, scratch, members, 0, to)
            to[colour], to[last] = colour, last
            if alike:
                head[colour], scratch.mappings[_NEXT, last] = head[last], colour
                links += 1
                break
    return links


@inline
def _find_orders(table: Table, scratch: Scratch, members: Members) -> int:
    """Write the orders of the pegs that keep the candidates, each with a mapping of colours."""
    found = 0
    for order in range(len(table.symmetries.orders)):
        to = scratch.mappings[_FOUND + found]
        if _match_colours(table, scratch.seen, order, to):
            to[_ORDER], to[_ORDER + 1] = order >> 8, order & 0xFF
            found += _keeps(table, scratch, members, order, to)
    return found


@inline
def _match_colours(table: Table, counts: Members, order: int, to: Bytes) -> bool:
    """Pair each colour with one that is as common on the permuted pegs, if all can be paired."""
    taken, (pegs, colours) = 0, _board(table)
    for colour in range(colours):
        for other in range(colours):
            alike = not taken >> other & 1
            for peg in range(pegs):
                source = table.symmetries.orders[order, peg]
                alike = alike and counts[colour * pegs + source] == counts[other * pegs + peg]
            if alike:
                to[colour] = other
                taken |= 1 << other
                break
        else:
            return False
    return True


@inline
def _has_earlier_image(
    table: Table, scratch: Scratch, guess: int, orders: int, absent: int
) -> bool:
    """Map a guess by each order, then rename its colours to the first ones of their chains."""
    head, following = scratch.mappings[_HEAD], scratch.mappings[_NEXT]
    to, unused = scratch.mappings[_TRIED], scratch.mappings[_UNUSED]
    own = 0
    for colour in table.guesses.codes[guess]:
        own = own * table.guesses.symbols + colour
    for mapping in scratch.mappings[_FOUND : _FOUND + orders]:
        for colour in range(table.guesses.symbols):
            to[colour], unused[colour] = _NONE, colour
        number = 0
        for peg in table.symmetries.orders[mapping[_ORDER] << 8 | mapping[_ORDER + 1]]:
            colour = mapping[table.guesses.codes[guess, peg]]
            if absent >> colour & 1:
                to[colour] = head[colour]  # all absent colours get the same replies
            elif to[colour] == _NONE:
                to[colour] = unused[head[colour]]
                unused[head[colour]] = following[to[colour]]
            number = number * table.guesses.symbols + to[colour]
        if number < own and table.symmetries.numbered[number] < len(table.guesses.codes):
            return True
    return False

"""The search: a depth-first *branch and bound* over an *AND/OR tree*.

A position is worth its best guess. A guess costs the position's weight, plus the least total of
each part. It is given up as soon as lower bounds on its parts add up to the limit, and those bounds
are raised from the cheapest way to the dearest, each no further than is needed:

    a guess for 20 candidates, to beat 60      itself   part of 12   part of 7   total
    by the parts' sizes                          20         23          13         56
    from the cache                               20         25          13         58
    by a survey of each part                     20         25          14         59
    by a search of one, to see if it needs 15    20         25          15         60: given up

Of pegs, the parts are also bounded by `families`, before the cache is asked.

Looking up every part before searching any is the *enhanced transposition cutoff* of game programs.

With a `width`, only that many guesses are tried in each position (*forward pruning*). What the
search then calls a bound holds for those guesses only, and is cached under other keys. So is what
it finds under `ANY_TREE`, where no total is the least, but `NEVER` is still proven.
"""

from devinette.engine.jit import inline, kernel
from devinette.engine.machine import read_shared
from devinette.search.bounds import GUESS_MASK, least_total, survey
from devinette.search.cache import Key, Known, expect, key_of, recall, remember
from devinette.search.families import EVEN_LEVEL, bound_families
from devinette.search.scan import MOST_ROWS
from devinette.search.screen import lay_out, refutes
from devinette.search.symmetry import drop_alike
from devinette.search.table import (
    ANY_GUESS,
    ANY_TREE,
    BEST,
    BUDGET,
    ESTIMATE_SCALE,
    HARD,
    LOST,
    NEVER,
    NODES,
    STRICT,
    WORK,
    Integers,
    Members,
    Node,
    Scratch,
    Table,
    read_replies,
)

STOPPED = -1
"""Given in place of a total by a search that is out of budget, or was told to stop."""

# The fields of a part in the stack: its members, its key, what is known, and the work it took.
_START, _SIZE, _LOW, _HIGH, _IMAGE, _TOTAL, _SURVEYED, _EXACT, _WORK, PART = range(10)
_WORTH_SYMMETRY = _WORTH_A_SCREEN = 8
"""With more guesses to try."""
_LOOKS_PER_TRY = 16
"""A guess that the cache refutes is not counted in the width, up to this many."""
_CHEAP_WORDS, _CHEAP_PEGS = 128, 40
"""A larger part costs more to bound than it adds to the total."""
_WORTH_FAMILIES = 10
"""A smaller part of pegs seldom costs more than its size says."""
_WORTH_CACHING = 32
"""A smaller part of pegs is surveyed sooner than its key is made."""
_HUGE, _STEPS_IN_A_TOTAL = 768, 64
"""From this size on, the work of a part's search is too hard to foresee: see `_cheapest_part`."""
_ESTIMATE_SHORT_BY = 8
"""What the table's estimates leave out for each candidate, as measured on five pegs."""
_WORK_OF_A_NODE = 16


@kernel
def solve(table: Table, scratch: Scratch, node: Node, forced: int, limit: int) -> int:
    """Give the least total of a position, or that of its `forced` guess. There are three cases:

    - below `limit`: it is exact, and `counters[BEST]` is a guess that reaches it;
    - `limit` or more: it is only a lower bound;
    - `STOPPED`: nothing is known, but the cache keeps what was learnt on the way.

    The position has three candidates or more, unless a guess is forced.
    """
    members, tries, most_parts = node
    key = key_of(table, scratch, node)
    known = Known(0, forced, most_parts, 0)
    if forced == ANY_GUESS:
        known = recall(table, key)
        if not known.most_parts:
            known = _surveyed(table, scratch, node, NEVER)
        if known.exact or known.total >= limit:
            scratch.counters[BEST] = known.guess
            return known.total
    node = Node(members, tries, known.most_parts)
    guess, best, exact, left, runs = known.guess, known.guess, 0, -1, 0
    to_try = scratch.width if scratch.width > 0 else len(table.guesses.codes) + 1
    to_look_at = to_try * _LOOKS_PER_TRY

    while guess != ANY_GUESS:
        count, total = split(table, scratch, members, tries, guess, 0, 0)
        total = recall_parts(table, scratch, node, guess, count, total, limit)
        to_try, to_look_at = to_try - (total < limit), to_look_at - 1
        total = search_parts(table, scratch, node, guess, count, total, limit)
        if total == STOPPED or forced != ANY_GUESS:
            scratch.counters[BEST] = guess
            return min(total, NEVER)
        if total < limit:
            best, limit, exact = guess, total, 1
            to_try *= scratch.width != ANY_TREE
        if limit <= known.total or not to_try or not to_look_at:
            break  # No guess can beat the position's own bound, or none is to be tried.
        if _must_stop(table, scratch):
            return STOPPED
        if left < 0:
            left = _list_guesses(table, scratch, node, limit)
            runs = lay_out(table, scratch, node) if left > _WORTH_A_SCREEN else 0
        guess, left = _next_guess(table, scratch, node, runs, left, limit, known.guess)

    limit = NEVER if limit > LOST else limit
    remember(table, key, len(members), Known(limit, best, node.most_parts, exact))
    scratch.counters[BEST] = best
    return limit


@inline
def _must_stop(table: Table, scratch: Scratch) -> bool:
    spent: bool = scratch.counters[WORK] > scratch.counters[BUDGET]
    return spent or read_shared(table.stop, 0)


@inline
def _surveyed(table: Table, scratch: Scratch, node: Node, limit: int) -> Known:
    """Survey a position. One that reaches the limit has no guess to try, so it counts as not."""
    total, guess, parts, _ = survey(table, scratch, node, limit, False)
    return Known(total, guess, parts if total < limit else 0, 0)


@inline
def split(
    table: Table, scratch: Scratch, members: Members, tries: int, guess: int, count: int, done: int
) -> tuple[int, int]:
    """Write a guess's parts of three candidates or more in the stack, the largest first.

    They join the `count` parts of the `done` members that are there. Give the new count, and the
    total of all the rest: the guess itself, and the smaller parts, where the heavier candidate is
    played first. The members are grouped by a *counting sort*:

        members 0 1 2 3 4 5, replies a b a c a b    →    0 2 4 | 1 5 | 3, and one part to search
    """
    counts, seen, replies = scratch.counts, scratch.seen, scratch.replies
    read_replies(table, members, guess, replies)
    parts, sorted_members = scratch.stack.parts[tries], scratch.stack.members[tries]
    made = total = 0
    for row in range(len(members)):
        seen[made] = reply = replies[row]
        made += counts[reply] == 0
        counts[reply] += 1
        total += table.secrets.weights[members[row]]
    start = done
    for reply in seen[:made]:
        start, counts[reply] = start + counts[reply], start
    for row in range(len(members)):
        reply = replies[row]
        sorted_members[counts[reply]] = members[row]
        counts[reply] += 1
    start = done
    for reply in seen[:made]:
        size, first = counts[reply] - start, sorted_members[start]
        counts[reply] = 0
        if size > 2:
            at = count
            while at and parts[at - 1, _SIZE] < size:
                parts[at, _START], parts[at, _SIZE] = parts[at - 1, _START], parts[at - 1, _SIZE]
                at -= 1
            parts[at, _START], parts[at, _SIZE] = start, size
            count += 1
        elif table.secrets.column[first] != guess:
            last = sorted_members[start + size - 1]
            total += table.secrets.weights[first] + 2 * (size - 1) * table.secrets.weights[last]
            total += NEVER * (size >= tries)
        start += size
    scratch.counters[NODES] += 1
    scratch.counters[WORK] += _WORK_OF_A_NODE * len(members)
    return count, total


@kernel
def narrow(table: Table, scratch: Scratch, tries: int, guess: int, secret: int) -> None:
    """Write the guesses that HARD or STRICT still allows once `secret` has replied to `guess`.

    HARD keeps each placed letter, and as many copies of each letter as were marked. STRICT also
    keeps the other letters out of their places, and allows no more copies once one was absent.
    After CRANE=G.Y.., HARD allows CRAMP; STRICT refuses its R, and its A in that place.
    """
    played, hidden = table.guesses.codes[guess], table.guesses.codes[table.secrets.column[secret]]
    before, after, places = (
        scratch.stack.allowed[tries],
        scratch.stack.allowed[tries - 1],
        len(played),
    )
    for word in range(len(after)):
        after[word] = before[word]
    for place in range(places):
        symbol, earlier, copies = played[place], 0, 0
        for other in range(places):
            earlier += other < place and played[other] == symbol
            copies += hidden[other] == symbol
        for line, kept in ((place, hidden[place] == symbol), (places + earlier, copies > earlier)):
            if kept or table.guesses.rule == STRICT:
                having, flip = table.guesses.having[line, symbol], 0 if kept else 0xFFFFFFFF
                for word in range(len(after)):
                    after[word] &= having[word] ^ flip


@inline
def node_of(scratch: Scratch, node: Node, part: Integers) -> Node:
    members = scratch.stack.members[node.tries, part[_START] : part[_START] + part[_SIZE]]
    return Node(members, node.tries - 1, node.most_parts)


@inline
def _enter(table: Table, scratch: Scratch, node: Node, guess: int, part: Integers) -> Node:
    """Give a part as a position, and write the guesses that it allows."""
    inside = node_of(scratch, node, part)
    if table.guesses.rule == HARD or table.guesses.rule == STRICT:
        narrow(table, scratch, node.tries, guess, inside.members[0])
    return inside


@inline
def recall_parts(
    table: Table, scratch: Scratch, node: Node, guess: int, count: int, total: int, limit: int
) -> int:
    """Add to a guess's `total` a bound on each part, by its size, its families or the cache."""
    parts = scratch.stack.parts[node.tries]
    for part in parts[:count]:
        part[_TOTAL] = least_total(table.secrets.weights, node_of(scratch, node, part))
        part[_SURVEYED] = part[_EXACT] = part[_WORK] = 0
        total += part[_TOTAL]
    if len(table.families.line):
        total = _bound_parts(table, scratch, node, count, total, limit)
    while count and not _is_cached(table, parts[count - 1]):
        count -= 1
    # Each key is made while the entry of the one before it comes from memory.
    for index in range(count + 1):
        if total >= limit:
            break
        if index < count:
            part = parts[index]
            key = key_of(table, scratch, _enter(table, scratch, node, guess, part))
            part[_LOW], part[_HIGH], part[_IMAGE] = key
            expect(table, key)
        if index:
            part = parts[index - 1]
            known = recall(table, Key(part[_LOW], part[_HIGH], 0))  # Its guess is not used.
            total += max(known.total - part[_TOTAL], 0)
            part[_TOTAL] = max(known.total, part[_TOTAL])
            part[_SURVEYED], part[_EXACT] = known.most_parts, known.exact
    return total


@inline
def _is_cached(table: Table, part: Integers) -> bool:
    cached: bool = part[_SIZE] >= _WORTH_CACHING or not len(table.families.line)
    return cached


@inline
def _count_costly(parts: Integers, cheap: int) -> int:
    costly = 0
    while costly < len(parts) and parts[costly, _SIZE] > cheap:
        costly += 1
    return costly


@inline
def _in_turn(parts: Integers, costly: int, turn: int) -> Integers:
    """The largest parts raise a total most, so they come first; but the costly ones come last."""
    part: Integers = parts[turn + costly if turn + costly < len(parts) else len(parts) - 1 - turn]
    return part


@inline
def _bound_parts(
    table: Table, scratch: Scratch, node: Node, count: int, total: int, limit: int
) -> int:
    """Raise a guess's `total` by the families of its parts, until it reaches the limit."""
    parts = scratch.stack.parts[node.tries, :count]
    costly = _count_costly(parts, _CHEAP_PEGS)
    for turn in range(count if limit <= LOST else 0):
        part = _in_turn(parts, costly, turn)
        if total >= limit or part[_SIZE] > MOST_ROWS:
            break
        if part[_SIZE] >= _WORTH_FAMILIES:
            level = bound_families(table, scratch, node_of(scratch, node, part))[0]
            rise = max(3 * part[_SIZE] + level - EVEN_LEVEL - part[_TOTAL], 0)
            part[_TOTAL] += rise
            total += rise
    return total


@inline
def search_parts(
    table: Table, scratch: Scratch, node: Node, guess: int, count: int, total: int, limit: int
) -> int:
    """Raise a guess's `total` until it is exact or reaches the limit: by surveys, then searches."""
    total = _survey_parts(table, scratch, node, guess, count, total, limit)
    parts, at = scratch.stack.parts[node.tries, :count], count
    while 0 <= total < limit:
        if count and parts[0, _SIZE] >= _HUGE and limit <= LOST:
            at, rise = _cheapest_part(parts, limit - total)
        else:
            at, rise = _next_part(table, parts, at, total, limit)
        if not rise:
            break  # Every part is exact, and so is the total.
        part = parts[at]
        others, aim = total - part[_TOTAL], part[_TOTAL] + rise
        part[_WORK] -= scratch.counters[WORK]
        least = solve(table, scratch, _enter(table, scratch, node, guess, part), ANY_GUESS, aim)
        part[_WORK] += scratch.counters[WORK]
        part[_TOTAL], part[_EXACT] = least, least < aim
        total = STOPPED if least == STOPPED else others + least
    return total


@inline
def _survey_parts(
    table: Table, scratch: Scratch, node: Node, guess: int, count: int, total: int, limit: int
) -> int:
    """Raise a guess's `total` by surveying its parts, until it reaches the limit."""
    parts = scratch.stack.parts[node.tries, :count]
    cheap = _CHEAP_PEGS if len(table.grid.labels) else _CHEAP_WORDS
    costly = _count_costly(parts, cheap if limit <= LOST else NEVER)
    for turn in range(count):
        part = _in_turn(parts, costly, turn)
        if total < limit and not part[_SURVEYED]:
            if _must_stop(table, scratch):
                return STOPPED
            others, inside = total - part[_TOTAL], _enter(table, scratch, node, guess, part)
            known = _surveyed(table, scratch, inside, limit - others)
            if _is_cached(table, part):
                remember(table, Key(part[_LOW], part[_HIGH], part[_IMAGE]), part[_SIZE], known)
            part[_TOTAL] = max(part[_TOTAL], known.total)
            total = others + part[_TOTAL]
    return total


@inline
def _next_part(table: Table, parts: Integers, last: int, total: int, limit: int) -> tuple[int, int]:
    """Choose a part that is not exact, and how far to raise its bound; by 0 if there is none.

    The last steps to an exact total cost the most, so each part is asked only for a share of what
    the guess lacks, by how far its bound seems to be from its total. They take turns from the
    smallest up, and the largest is asked for all the rest: so each round ends the guess, or makes
    a part exact. The shares change only the time.
    """
    at = count = len(parts)
    own = shares = 0
    for index in range(count):
        if not parts[index, _EXACT]:
            if limit > LOST:  # With no total to beat, the large parts fail first.
                return index, limit - total
            if index >= last > at:
                break  # If no part is larger than the last one, a new round starts instead.
            at, size = index, parts[index, _SIZE]
            over = ESTIMATE_SCALE * (parts[index, _TOTAL] - 2 * size + 1)
            own = max(table.estimates[size] + _ESTIMATE_SHORT_BY * size - over, size)
            shares += own
    if not own:
        return at, 0
    each, over = divmod(limit - total, shares)  # apart, so that no product overflows
    return at, min(each * own + over * own // shares + 1, limit - total)


@inline
def _cheapest_part(parts: Integers, lacking: int) -> tuple[int, int]:
    """Do as `_next_part`, but raise by a small step the part that has taken the least work.

    Two parts of a thousand candidates may differ thirtyfold in work. So the easy ones end up exact,
    and the hard ones are spared their last steps.
    """
    at = left = 0
    for index in range(len(parts)):
        if not parts[index, _EXACT]:
            if not left or parts[index, _WORK] <= parts[at, _WORK]:
                at = index
            left += 1
    step = parts[at, _TOTAL] // _STEPS_IN_A_TOTAL + 3
    return at, min(step, lacking) if left > 1 else lacking * left


@inline
def _list_guesses(table: Table, scratch: Scratch, node: Node, limit: int) -> int:
    """Make a *binary heap* of the guesses whose bound is below the limit, and count them."""
    count = survey(table, scratch, node, limit, True)[3]
    heap = scratch.stack.listed[node.tries]
    if count > _WORTH_SYMMETRY:
        count = drop_alike(table, scratch, node.members, heap[:count])
    for at in range(count // 2 - 1, -1, -1):
        _sink(heap, count, at)
    return count


@inline
def _next_guess(
    table: Table, scratch: Scratch, node: Node, runs: int, left: int, limit: int, tried: int
) -> tuple[int, int]:
    """Take the most promising guess that may be below the limit, and count what is left."""
    heap = scratch.stack.listed[node.tries]
    while left:
        guess, left = heap[0] & GUESS_MASK, left - 1
        heap[0] = heap[left]
        _sink(heap, left, 0)
        hopeful = scratch.stack.bounds[node.tries, guess] < limit and guess != tried
        if hopeful and not (runs and refutes(table, scratch, node, runs, guess, limit)):
            return guess, left
    return ANY_GUESS, left


@inline
def _sink(heap: Integers, count: int, at: int) -> None:
    item = heap[at]
    while 2 * at + 1 < count:
        child = 2 * at + 1
        child += child + 1 < count and heap[child + 1] < heap[child]
        if heap[child] >= item:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = item

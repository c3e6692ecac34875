package solver

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"motus-arena/engine"
	"motus-arena/engine/duel"
)

const (
	// duelSteps is where the duel search stops looking deeper.
	duelSteps = 1_000_000
	// beam is how many guesses it follows from each turn.
	beam = 6
	// winWorth is what winning the match counts for, in points.
	winWorth = 1000
)

// duelSearch plays out the rest of a round, with each side choosing the word
// that is best for it on average over the possible answers.
type duelSearch struct {
	*table
	// whole has every position of the word.
	whole positions
	// decisive is whether the match ends with this round.
	decisive bool
	// seen is the scratch space of rank.
	seen map[uint64]struct{}
}

// turn is a state of the round, as the player to move sees it.
type turn struct {
	known      positions
	rows, lead int
}

// bestInDuel looks one row deeper at a time, until its steps run out.
func bestInDuel(p *position) string {
	s := duelSearch{
		table:    newTable(p),
		whole:    1<<len(p.Mask) - 1,
		decisive: p.Round == p.Settings.Rounds,
		seen:     map[uint64]struct{}{},
	}
	now := turn{known: knownIn(p.Mask), rows: p.rowsLeft(), lead: p.Scores[p.Turn] - p.Scores[p.Turn.Other()]}
	set := s.everyAnswer()
	moves := s.rank(firstIndexes(len(s.words)), set, now)
	best := moves[0]
	for depth := 1; depth < now.rows && s.steps < duelSteps; depth++ {
		if deeper, complete := s.deepen(moves, set, now, depth); complete || depth == 1 {
			best = deeper
		}
	}
	return s.words[best.guess]
}

func knownIn(mask string) (known positions) {
	for i, letter := range mask {
		if letter != engine.Unknown {
			known |= 1 << i
		}
	}
	return known
}

// move is a guess with its worth to the mover, summed over the answers.
type move struct {
	guess index
	worth int
}

// rank returns the guesses by their worth one row ahead, with only the first
// of those that have the same effect on every answer.
func (s *duelSearch) rank(guesses, set []index, now turn) []move {
	clear(s.seen)
	var moves []move
	for _, guess := range guesses {
		outcomes := s.split(guess, set, now.known, s.given(now))
		effect := uint64(0)
		for _, label := range s.labels[:len(set)] {
			effect = (effect + 1 + uint64(label)<<16 + uint64(outcomes[label].placed&^now.known)) * 0x9e3779b97f4a7c15
			effect ^= effect >> 32
			if outcomes[label].found {
				effect++
			}
		}
		if _, twin := s.seen[effect]; twin {
			continue
		}
		s.seen[effect] = struct{}{}
		m := move{guess: guess}
		for _, o := range outcomes {
			m.worth -= s.estimate(o.size, s.after(now, o))
		}
		moves = append(moves, m)
	}
	slices.SortFunc(moves, func(a, b move) int { return cmp.Or(b.worth-a.worth, cmp.Compare(a.guess, b.guess)) })
	return moves
}

// deepen returns the best of the first ranked moves when depth more rows are
// played out, and whether it had the steps to look at them all.
func (s *duelSearch) deepen(ranked []move, set []index, now turn, depth int) (best move, complete bool) {
	guesses := make([]index, len(ranked))
	for i, m := range ranked {
		guesses[i] = m.guess
	}
	best.worth = math.MinInt
	for i, guess := range guesses[:min(beam, len(guesses))] {
		if i > 0 && s.steps >= duelSteps {
			return best, false
		}
		m := move{guess: guess}
		for _, b := range s.branches(guess, set, now.known, s.given(now)) {
			m.worth -= s.worth(guesses, b.set, s.after(now, b.outcome), depth-1)
		}
		if m.worth > best.worth {
			best = m
		}
	}
	return best, s.steps < duelSteps
}

// worth returns what a turn is worth to its mover, summed over set.
func (s *duelSearch) worth(guesses, set []index, now turn, depth int) int {
	if len(set) == 1 || now.rows == 0 {
		return s.estimate(len(set), now)
	}
	moves := s.rank(guesses, set, now)
	if depth == 0 || now.rows == 1 {
		return moves[0].worth
	}
	best, _ := s.deepen(moves, set, now, depth)
	return best.worth
}

// given returns the position that a row which scores nothing gives away, or 0.
func (s *duelSearch) given(now turn) int {
	if unknown := s.whole &^ now.known; bits.OnesCount16(unknown) > 1 && now.rows > 1 {
		return bits.TrailingZeros16(unknown)
	}
	return 0
}

// after returns the opponent's turn once a guess has had this outcome.
func (s *duelSearch) after(now turn, o outcome) turn {
	points := duel.LetterPoints * bits.OnesCount16(o.placed&^now.known)
	next := turn{known: now.known | o.placed, rows: now.rows - 1}
	switch {
	case o.found:
		points, next.rows = points+duel.WordPoints, 0
	case points == 0:
		next.known |= 1 << s.given(now)
	}
	next.lead = -(now.lead + points)
	return next
}

// estimate is worth without a search. It is exact when the round is over or
// one answer is left, and otherwise gives each side an even chance of the word.
func (s *duelSearch) estimate(answers int, now turn) int {
	prize := duel.WordPoints + duel.LetterPoints*bits.OnesCount16(s.whole&^now.known)
	switch {
	case now.rows == 0:
		return answers * s.value(now.lead)
	case answers == 1:
		return s.value(now.lead + prize)
	default:
		return answers * (s.value(now.lead+prize) + s.value(now.lead-prize)) / 2
	}
}

// value returns what it is worth to end the round with this lead.
func (s *duelSearch) value(lead int) int {
	if s.decisive {
		return lead + winWorth*cmp.Compare(lead, 0)
	}
	return lead
}

package solver

import (
	"math/rand/v2"
	"slices"

	"motus-arena/engine"
)

// Move returns the word that a bot of this level, from 1 to 3, plays in a round
// under way. It is empty only if every word known to be accepted is on the grid.
func (s *Solver) Move(view engine.View, level int, rng *rand.Rand) string {
	p := s.position(view, "")
	switch {
	case len(p.possible) == 0:
		return p.nearMiss(rng)
	case level >= 3:
		return p.best()
	case len(p.Rows) > 0 && !p.inspired(level, rng):
		if word := p.nearMiss(rng); word != "" {
			return word
		}
	}
	return p.likelyAnswer(rng)
}

// likelyAnswer returns a possible answer: a common one if it can.
func (p *position) likelyAnswer(rng *rand.Rand) string {
	if common := slices.DeleteFunc(slices.Clone(p.common), p.rulesOut); len(common) > 0 {
		return pick(common, rng)
	}
	return pick(p.possible, rng)
}

func (p *position) rulesOut(word string) bool {
	_, possible := slices.BinarySearch(p.possible, word)
	return !possible
}

// inspired draws whether a bot thinks of a word that fits every clue. As for a
// person, that gets likelier as the mask fills: of a few positions drawn at
// random, level 1 needs them all to be known, and level 2 most.
func (p *position) inspired(level int, rng *rand.Rand) bool {
	draws, needed := 3, 2
	if level == 1 {
		draws, needed = 6, 6
	}
	for range draws {
		if p.Mask[rng.IntN(len(p.Mask))] != engine.Unknown {
			needed--
		}
	}
	return needed <= 0
}

// nearMiss returns a word that the clues rule out, but that keeps as much of
// the mask as any does: a common one if it can. It is empty if there is none.
func (p *position) nearMiss(rng *rand.Rand) string {
	for _, words := range [][]string{p.common, p.accepted} {
		var nearest []string
		fewest := len(p.Mask)
		for _, word := range p.unplayed(words) {
			count := clashes(word, p.Mask)
			if count > fewest || !p.rulesOut(word) {
				continue
			}
			if count < fewest {
				nearest, fewest = nearest[:0], count
			}
			nearest = append(nearest, word)
		}
		if len(nearest) > 0 {
			return pick(nearest, rng)
		}
	}
	return ""
}

func pick(words []string, rng *rand.Rand) string { return words[rng.IntN(len(words))] }

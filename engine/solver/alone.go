package solver

import (
	"cmp"
	"math"
	"slices"
)

const (
	// aloneSteps is where the solo search stops looking for better.
	aloneSteps = 20_000_000
	// lossCost is what an answer that is never found counts for, in tries. It
	// makes the search avoid a loss first, and save tries second.
	lossCost = 10_000
)

// plan is the start of a strategy for one player.
type plan struct {
	word string
	// tries is the strategy's total over all the possible answers.
	tries int
	// proved is whether every other strategy was shown to be no better.
	proved bool
}

// bestAlone finds the word that leads to the fewest tries, by branch and bound.
func bestAlone(p *position) plan {
	t := newTable(p)
	guess, tries := t.fewestTries(t.everyAnswer(), p.rowsLeft(), math.MaxInt)
	return plan{word: t.words[guess], tries: tries, proved: !t.sampled && t.steps < aloneSteps}
}

// fewestTries returns the best guess for set and its total of tries, or limit
// if no guess does better than that.
func (t *table) fewestTries(set []index, rows, limit int) (best index, tries int) {
	if len(set) <= 2 || rows <= 1 {
		return set[0], min(leastTries(len(set), rows), limit)
	}
	for i, option := range t.options(set, rows, limit) {
		if option.least >= limit || i > 0 && t.steps >= aloneSteps {
			break
		}
		total := option.least
		for _, b := range t.branches(option.guess, set, 0, 0) {
			if total < limit && !b.found {
				total -= leastTries(b.size, rows-1)
				_, tries := t.fewestTries(b.set, rows-1, limit-total)
				total += tries
			}
		}
		if total < limit {
			best, limit = option.guess, total
		}
	}
	return best, limit
}

// leastTries is a lower bound for a set: one answer falls to the first guess,
// and the others to the second. It is exact for two answers, or for one row.
func leastTries(answers, rows int) int {
	if rows == 1 {
		return answers + (answers-1)*lossCost
	}
	return 2*answers - 1
}

// option is a guess with a lower bound on its total of tries.
type option struct {
	guess index
	least int
	// spread is the sum of the squares of its outcomes' sizes.
	spread int
}

// options returns the guesses that might beat limit, the most promising first.
func (t *table) options(set []index, rows, limit int) []option {
	var options []option
	// A guess that tells all the answers apart cannot be beaten by any later
	// one, since the possible answers are tried first.
	for i := range len(set) + len(t.words) {
		o := option{least: len(set)}
		if i < len(set) {
			o.guess = set[i]
		} else {
			o.guess = index(i - len(set))
		}
		outcomes := t.split(o.guess, set, 0, 0)
		for _, outcome := range outcomes {
			if !outcome.found {
				o.least += leastTries(outcome.size, rows-1)
				o.spread += outcome.size * outcome.size
			}
		}
		if o.least < limit && len(outcomes) > 1 {
			options = append(options, o)
		}
		if len(outcomes) == len(set) {
			break
		}
	}
	slices.SortFunc(options, func(a, b option) int {
		return cmp.Or(a.least-b.least, a.spread-b.spread, cmp.Compare(a.guess, b.guess))
	})
	return options
}

package solver

import (
	"slices"

	"motus-arena/engine"
)

// position is a turn to play. Its lists are folded, and hold only words of the
// round's length and first letter.
type position struct {
	engine.View
	// possible are the answers that nothing public rules out.
	possible []string
	// common are the answers of every level, and accepted is the dictionary.
	common, accepted []string
}

// position returns the turn that view shows. revealed is the round's answer in
// a review, and empty in play. It only decides which list is reasoned over.
func (s *Solver) position(view engine.View, revealed string) *position {
	length, first := len(view.Mask), view.Mask[0]
	p := &position{
		View:     view,
		common:   startingWith(s.answers[length][0](), first),
		accepted: startingWith(s.words.Guesses(length), first),
	}
	p.possible = fitting(s.drawable(&view), &view)
	if len(p.possible) > 0 && (revealed == "" || slices.Contains(p.possible, revealed)) {
		return p
	}
	// The secret comes from a list that we cannot see: the creator's own, or
	// the server's before it changed.
	p.possible = fitting(without(p.accepted, pastAnswers(&view)), &view)
	if at, found := slices.BinarySearch(p.possible, revealed); !found && revealed != "" {
		p.possible = slices.Insert(p.possible, at, revealed)
	}
	return p
}

// drawable returns the words that the round's secret is known to be drawn
// from, if they are public. No secret comes twice until all have come.
func (s *Solver) drawable(view *engine.View) []string {
	past := pastAnswers(view)
	if own := view.Settings.OwnWords; own > 0 {
		if len(past) < own {
			return nil
		}
		return past
	}
	answers := s.answers[len(view.Mask)][view.Settings.Level]()
	if fresh := without(startingWith(answers, view.Mask[0]), past); len(fresh) > 0 {
		return fresh
	}
	return past
}

// pastAnswers returns the answers of the finished rounds, sorted and once each.
func pastAnswers(view *engine.View) []string {
	answers := make([]string, len(view.Past))
	for i, round := range view.Past {
		answers[i] = round.Answer
	}
	slices.Sort(answers)
	return slices.Compact(answers)
}

// fitting returns the words that agree with the mask and with every row.
func fitting(words []string, view *engine.View) []string {
	var kept []string
	for _, word := range words {
		if len(word) == len(view.Mask) && clashes(word, view.Mask) == 0 && explains(word, view.Rows) {
			kept = append(kept, word)
		}
	}
	return kept
}

// clashes counts the letters of mask that word does not have in place.
func clashes(word, mask string) int {
	count := 0
	for i := range len(mask) {
		if mask[i] != engine.Unknown && mask[i] != word[i] {
			count++
		}
	}
	return count
}

func explains(secret string, rows []engine.Row) bool {
	for _, row := range rows {
		if row.Word != "" && engine.Feedback(secret, row.Word) != row.Feedback {
			return false
		}
	}
	return true
}

func (p *position) unplayed(words []string) []string {
	played := make([]string, len(p.Rows))
	for i, row := range p.Rows {
		played[i] = row.Word
	}
	return without(words, played)
}

func (p *position) rowsLeft() int { return p.Settings.Tries - len(p.Rows) }

// best returns the strongest word. At least one answer must be possible.
func (p *position) best() string {
	if len(p.possible) == 1 {
		return p.possible[0]
	}
	if p.Settings.Game == engine.Duel {
		return bestInDuel(p)
	}
	return bestAlone(p).word
}

func startingWith(sorted []string, letter byte) []string {
	from, _ := slices.BinarySearch(sorted, string(rune(letter)))
	to, _ := slices.BinarySearch(sorted, string(rune(letter+1)))
	return sorted[from:to]
}

// without returns a copy of words that has none of few.
func without(words, few []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(few, word) })
}

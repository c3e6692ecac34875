package solver

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"motus-arena/engine"
)

func TestMarksAgreeWithFeedback(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := wordsOf(rapid.IntRange(engine.MinLength, engine.MaxLength).Draw(t, "length"), 2, 12).Draw(t, "words")
		for _, secret := range all {
			spelled := spell(secret)
			for _, guess := range all {
				placed, misplaced := spelled.mark(guess)
				feedback := engine.Feedback(secret, guess)
				for i := 1; i < len(guess); i++ {
					if (placed>>i&1 == 1) != (feedback[i] == guess[i]) || (misplaced>>i&1 == 1) != (feedback[i] >= 'a') {
						t.Fatalf("%s against %s: placed %b and misplaced %b, want %s", guess, secret, placed, misplaced, feedback)
					}
				}
			}
		}
	})
}

// everyStrategy returns the fewest tries for answers, with no pruning.
func everyStrategy(answers, guesses []string, rows int) int {
	if rows == 0 {
		return len(answers) * lossCost
	}
	fewest := math.MaxInt
	for _, guess := range guesses {
		groups := map[string][]string{}
		for _, answer := range answers {
			feedback := engine.Feedback(answer, guess)
			groups[feedback] = append(groups[feedback], answer)
		}
		delete(groups, guess)
		total := len(answers)
		for _, group := range groups {
			if len(group) == 1 && rows > 1 {
				total++
			} else {
				total += everyStrategy(group, guesses, rows-1)
			}
		}
		fewest = min(fewest, total)
	}
	return fewest
}

func TestSoloSearchMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Words that differ in two places only are slow to tell apart.
		all := rapid.SliceOfNDistinct(rapid.StringMatching("AB[A-H][A-C]D"), 4, 11, rapid.ID).Draw(t, "words")
		count := rapid.IntRange(3, len(all)).Draw(t, "answers")
		dictionary := lists{all[:count], all[count:]}
		view := engine.View{Settings: engine.Settings{Game: engine.Solo, Tries: rapid.IntRange(2, 4).Draw(t, "tries")}}
		view.Mask = "A____"
		got := bestAlone(New(dictionary).position(view, ""))
		if want := everyStrategy(dictionary.answers, all, view.Settings.Tries); got.tries != want || !got.proved {
			t.Fatalf("got %+v, want %d tries, proved", got, want)
		}
	})
}

func TestSoloPrefersAWordThatCannotWinButTellsAll(t *testing.T) {
	view := play(t, family, setupOf(engine.Solo, "BALLE"), nil, script("BALLE"))
	if got := New(family).Review(view, 0, 0).Best; got != "BAEIU" {
		t.Errorf("got %s, want BAEIU", got)
	}
}

// outcomeOf returns what the real rules make of a duel of one round that opens
// with word and goes on between two level 3 bots: seat 0's wins less its
// losses, over every answer.
func outcomeOf(t *testing.T, dictionary lists, word string) (wins int) {
	bot := New(dictionary).bot(3)
	opener := func(view engine.View, rng *rand.Rand) string {
		if len(view.Rows) == 0 {
			return word
		}
		return bot(view, rng)
	}
	for _, answer := range dictionary.answers {
		scores := play(t, dictionary, setupOf(engine.Duel, answer), nil, opener, bot).Scores
		wins += cmp.Compare(scores[0], scores[1])
	}
	return wins
}

func TestLevelThreeDoesNotHandOverTheWord(t *testing.T) {
	// Each answer tells the others apart, and so does the letter that a useless
	// word gives. BZZZE places a letter that they share, and tells nothing.
	dictionary := lists{answers: []string{"BARGE", "BILLE", "BRULE"}, others: []string{"BYYYY", "BZZZE"}}
	view := play(t, dictionary, setupOf(engine.Duel, "BARGE"), nil, script("BARGE"))
	best := New(dictionary).Review(view, 0, 0).Best
	for _, other := range slices.Concat(dictionary.answers, []string{"BYYYY"}) {
		if got, rival := outcomeOf(t, dictionary, best), outcomeOf(t, dictionary, other); got <= rival {
			t.Errorf("%s nets %d wins, and %s nets %d", best, got, other, rival)
		}
	}
}

func TestLevelThreeGamblesOnlyWhenItMust(t *testing.T) {
	dictionary := lists{answers: []string{"BARGE", "BILLE", "BRULE"}, others: []string{"BZZZE"}}
	view := engine.View{Settings: engine.Defaults(engine.Duel), Round: 4, Rows: make([]engine.Row, 4)}
	view.Mask = "B____"
	// Behind with two rows left, only finding the word wins.
	for lead, gambles := range map[int]bool{40: false, -40: true} {
		view.Scores = [2]int{100 + lead, 100}
		if got := New(dictionary).Move(view, 3, nil); slices.Contains(dictionary.answers, got) != gambles {
			t.Errorf("with a lead of %d, it plays %s", lead, got)
		}
	}
}

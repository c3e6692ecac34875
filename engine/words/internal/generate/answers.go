package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"motus-arena/engine"
)

type answer struct {
	spelling, folded string
	frequency, level int
}

// selectAnswers returns the lines of answers.txt.
func selectAnswers(from sources, labelled labels, guesses []string) ([]string, error) {
	frequency := frequencies(from)
	if err := checkLabels(labelled, frequency); err != nil {
		return nil, err
	}
	// Of the spellings that fold alike, a labelled one wins, then the most frequent.
	var answers []answer
	for spelling, f := range frequency {
		if level := labelled.include[spelling]; level > 0 || f > 0 && !labelled.exclude[spelling] && !labelled.slurs[spelling] {
			answers = append(answers, answer{spelling, engine.Fold(spelling), f, level})
		}
	}
	slices.SortFunc(answers, func(a, b answer) int {
		return cmp.Or(byLengthThenLetters(a.folded, b.folded), b.level-a.level, b.frequency-a.frequency, strings.Compare(a.spelling, b.spelling))
	})
	answers = slices.CompactFunc(answers, func(a, b answer) bool { return a.folded == b.folded })
	assignLevels(answers)

	lines := make([]string, len(answers))
	for i, a := range answers {
		if _, ok := slices.BinarySearchFunc(guesses, a.folded, byLengthThenLetters); !ok {
			return nil, fmt.Errorf("the answer %s is not a guess", a.spelling)
		}
		lines[i] = fmt.Sprintf("%d %s", a.level, a.spelling)
	}
	return lines, nil
}

// checkLabels refuses labels that would do nothing, such as misspelt ones.
func checkLabels(labelled labels, frequency map[string]int) error {
	var errs []error
	for _, spelling := range slices.Sorted(maps.Keys(labelled.include)) {
		if _, ok := frequency[spelling]; !ok {
			errs = append(errs, fmt.Errorf("include.txt: %s is not a base form of a playable length", spelling))
		}
	}
	for _, spelling := range slices.Sorted(maps.Keys(labelled.exclude)) {
		if frequency[spelling] == 0 {
			errs = append(errs, fmt.Errorf("exclude.txt: %s would not be an answer anyway", spelling))
		}
	}
	return errors.Join(errs...)
}

// frequencies estimates how often each base form is used, by Zipf's law, as a
// sum over its ranked forms. A form that several words share counts only for
// the one that it spells, so that "tabler" gains nothing from "table".
// Integers keep the result the same on every processor.
func frequencies(from sources) map[string]int {
	weight := map[string]int{}
	for i, form := range from.ranked {
		weight[form] = 1e9 / (i + 1)
	}
	lemmas := map[string][]string{}
	frequency := map[string]int{}
	for _, e := range from.classical {
		if isOrdinary(e) && isBaseForm(e) && fitsGrid(e.lemma) {
			frequency[e.lemma] = weight[e.lemma]
		}
		for _, form := range e.forms {
			if weight[form] > 0 && !slices.Contains(lemmas[form], e.lemma) {
				lemmas[form] = append(lemmas[form], e.lemma)
			}
		}
	}
	for form, of := range lemmas {
		if _, ok := frequency[of[0]]; ok && len(of) == 1 && of[0] != form {
			frequency[of[0]] += weight[form]
		}
	}
	return frequency
}

// isBaseForm keeps singular nouns and adjectives, infinitives and adverbs.
func isBaseForm(e entry) bool {
	return e.has("po:nom", "po:adj", "po:adv", "po:negadv", "po:v") && !e.has("is:pl", "st:")
}

// assignLevels splits the unlabelled answers of each length into equal parts
// by frequency, so that every length can be played at every level.
func assignLevels(answers []answer) {
	var byLength [engine.MaxLength + 1][]*answer
	for i, a := range answers {
		if a.level == 0 {
			byLength[len(a.folded)] = append(byLength[len(a.folded)], &answers[i])
		}
	}
	for _, group := range byLength {
		slices.SortStableFunc(group, func(a, b *answer) int { return b.frequency - a.frequency })
		for i, a := range group {
			a.level = 1 + i*engine.MaxLevel/len(group)
		}
	}
}

//go:build sources

// These tests download the pinned packages: go test -tags sources.

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"motus-arena/internal/testenv"
)

func TestCommittedListsAreRebuiltByteForByte(t *testing.T) {
	folder := t.TempDir()
	if err := generate(t.Context(), folder); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"guesses.txt", "answers.txt"} {
		if got, err := os.ReadFile(filepath.Join(folder, name)); err != nil || string(got) != committed(t, name) {
			t.Errorf("%s differs (%v)", name, err)
		}
	}
}

func TestHunspellAcceptsEveryExpandedForm(t *testing.T) {
	hunspell := testenv.Program(t, "hunspell", "hunspell")
	for _, p := range []pin{classicalPin, comprehensivePin} {
		files, err := p.fetch(t.Context(), "usr/share/hunspell/fr.aff", "usr/share/hunspell/fr.dic")
		if err != nil {
			t.Fatal(err)
		}
		dictionary := filepath.Join(t.TempDir(), "fr")
		for i, extension := range []string{".aff", ".dic"} {
			if err := os.WriteFile(dictionary+extension, files[i], 0o600); err != nil {
				t.Fatal(err)
			}
		}
		entries, err := expand(string(files[0]), string(files[1]))
		if err != nil {
			t.Fatal(err)
		}
		forms := guessForms(entries, labels{})
		// One misspelling shows that hunspell is really judging.
		check := exec.CommandContext(t.Context(), hunspell, "-l", "-i", "utf-8", "-d", dictionary)
		check.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
		check.Stdin = strings.NewReader(strings.Join(forms, "\n") + "\nbonjoux\n")
		if refused, err := check.Output(); err != nil || string(refused) != "bonjoux\n" {
			t.Errorf("%v: of %d forms, hunspell refuses %.500q (%v)", p.download, len(forms), refused, err)
		}
	}
}

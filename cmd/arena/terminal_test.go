package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"motus-arena/internal/testenv"
)

// runGame runs a command outside the checkout, with a line of input for each
// of moves, and returns its output. It must succeed and warn of nothing.
func runGame(t testing.TB, moves string, command ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	game := exec.CommandContext(t.Context(), command[0], command[1:]...)
	game.Dir, game.Stdout, game.Stderr = t.TempDir(), &stdout, &stderr
	game.Stdin = strings.NewReader(strings.ReplaceAll(moves, " ", "\n") + "\n")
	if err := game.Run(); err != nil || stderr.Len() > 0 {
		t.Fatalf("%v: %v\n%s", command, err, &stderr)
	}
	return stdout.String()
}

func TestMotusPlaysTheBonjourTranscript(t *testing.T) {
	got := runGame(t, "bouffie boisson boîteux bonheur bonjour", testenv.Binary(t), "motus", "--answers", testenv.WordFile(t, "bonjour"))
	const want = `Mot à deviner : B______
Tentative 1 : bouffie
BOu....
Tentative 2 : boisson
BO...on
Tentative 3 : boîteux
BO...U.
Tentative 4 : bonheur
BON..UR
Tentative 5 : bonjour
BONJOUR
Félicitations, vous avez trouvé en 5 tentatives !
`
	if got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestMotusIsLostAfterSixTries(t *testing.T) {
	got := runGame(t, "bouffie boisson boîteux bonheur bonsoir bonbons bonjour", testenv.Binary(t), "motus", "--answers", testenv.WordFile(t, "bonjour"))
	if !strings.HasSuffix(got, "Tentative 6 : bonbons\nBON.O..\nPerdu ! Le mot était BONJOUR.\n") {
		t.Errorf("got:\n%s", got)
	}
}

func TestMotusHasColourOnATerminalUnlessNoColorIsSet(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs the script command of Linux")
	}
	script := testenv.Program(t, "bsdutils", "script")
	command := fmt.Sprintf("%q motus --answers %q", testenv.Binary(t), testenv.WordFile(t, "bonjour"))
	t.Setenv("TERM", "xterm")
	for noColor, row := range map[string]string{
		"":  "\x1b[1;97;41mO\x1b[0m\x1b[30;103mu\x1b[0m\x1b[97;44m.\x1b[0m",
		"1": "BOu....",
	} {
		t.Setenv("NO_COLOR", noColor)
		got := runGame(t, "bouffie bonjour", script, "--quiet", "--return", "--command", command, os.DevNull)
		if !strings.Contains(got, row) || strings.Count(got, "bouffie") != 1 {
			t.Errorf("with NO_COLOR=%s, got %q", noColor, got)
		}
	}
}

func TestHangmanIsWonAndLostInEachVisibility(t *testing.T) {
	for visibility, afterAAndE := range map[string]string{
		"visible":       "Mot : _ _ A _\nLettres proposées : A E\nErreurs : 1/6\n",
		"intermediaire": "Mot : _ _ A _\nLettres trouvées : A\nErreurs : 1/6\n",
		"invisible":     "Mot : ? ? + ?\nErreurs : 1/6\n",
	} {
		for moves, end := range map[string]string{
			"a e c h t n":     "Erreurs : 1/6\nLe mot était CHAT.\nGagné en 5 coups !\nRejouer [O/n] ? n\n",
			"a e i o u y z n": "Erreurs : 6/6\nLe mot était CHAT.\nPerdu !\nRejouer [O/n] ? n\n",
		} {
			got := runGame(t, moves, testenv.Binary(t), "pendu", testenv.WordFile(t, "chat"), "--visibility", visibility)
			if !strings.Contains(got, afterAAndE) || !strings.HasSuffix(got, end) || strings.Count(got, "CHAT") != 1 {
				t.Errorf("%s, after %s:\n%s", visibility, moves, got)
			}
		}
	}
}

func TestHangmanOptionsSurviveARestart(t *testing.T) {
	arena := testenv.Binary(t)
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	if got := runGame(t, "2 4 3 q", arena, "pendu", "--menu"); !strings.Contains(got, "Options : niveau 2, visible.") {
		t.Errorf("the first run printed:\n%s", got)
	}
	got := runGame(t, "2   1", arena, "pendu", "--menu")
	if !strings.Contains(got, "Options : niveau 4, invisible.") || !strings.Contains(got, "Mot : ? ? ? ? ?") {
		t.Errorf("the second run printed:\n%s", got)
	}
}

// BenchmarkStartOnOwnList times a whole run of `arena motus`, up to its first
// prompt, on 40,000 and on 400,000 words in no order. Its ratios should be 10 or less.
func BenchmarkStartOnOwnList(b *testing.B) {
	letters := []rune("abcdeéfghijlmnoprstuv")
	rng := rand.New(rand.NewPCG(1, 2))
	list := make([]string, 400_000)
	for i := range list {
		word := make([]rune, 5+rng.IntN(6))
		for j := range word {
			word[j] = letters[rng.IntN(len(letters))]
		}
		list[i] = string(word)
	}
	arena := testenv.Binary(b)
	files := []string{testenv.WordFile(b, list[:40_000]...), testenv.WordFile(b, list...)}
	var elapsed, cpu [2]time.Duration
	for b.Loop() {
		for i, file := range files {
			game, start := exec.CommandContext(b.Context(), arena, "motus", "--answers", file), time.Now()
			if err := game.Run(); err != nil {
				b.Fatal(err)
			}
			elapsed[i] += time.Since(start)
			cpu[i] += game.ProcessState.UserTime() + game.ProcessState.SystemTime()
		}
	}
	b.ReportMetric(float64(cpu[0].Milliseconds())/float64(b.N), "cpu-ms/40k")
	b.ReportMetric(float64(cpu[1].Milliseconds())/float64(b.N), "cpu-ms/400k")
	b.ReportMetric(float64(cpu[1])/float64(cpu[0]), "cpu-ratio")
	b.ReportMetric(float64(elapsed[1])/float64(elapsed[0]), "elapsed-ratio")
}

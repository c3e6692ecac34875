package terminal

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"motus-arena/cmd/arena/internal/cli"
	"motus-arena/engine/words"
)

// useConfigFolder gives the test its own, and returns the options file there.
func useConfigFolder(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	file, err := findOptionsFile()
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func saveAs(t *testing.T, path, content string) {
	t.Helper()
	if err := replaceFile(path, []byte(content)); err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
}

func TestTheMenuCreatesItsOptionsFile(t *testing.T) {
	path := useConfigFolder(t)
	pendu.on("7\n\n3\nq\n", "--menu").want(t, cli.Done, "<1>", "<2>", "<3>", "<Q>", badChoice, badChoice, "licence MIT", "Votre choix : q\n")
	wantContent(t, path, "{\n  \"version\": 1,\n  \"level\": 2,\n  \"visibility\": \"visible\"\n}\n")
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestOptionsApplyToTheNextGame(t *testing.T) {
	useConfigFolder(t)
	got := pendu.on("2\n0\n6\nx\n5\n4\n3\n2\n\n\n1\n"+alphabet, "--menu", "--errors", "10")
	got.want(t, cli.Done, badChoice, badChoice, badChoice, "Visibilité", badChoice,
		"enregistrées : niveau 5, invisible", "enregistrées : niveau 5, invisible", "Mot : ? ? ?", "0/10")
	if shown := got.shownWords(); len(shown) == 0 || !slices.Contains(words.Builtin().Answers(0, 5), shown[0]) {
		t.Errorf("level 5 drew %q", shown)
	}
}

func TestOptionsSavedByAnEditorAreRead(t *testing.T) {
	saveAs(t, useConfigFolder(t), "\ufeff{\"version\": 1,\r\n\"level\": 4, \"visibility\": \"intermediaire\"}\r\n")
	pendu.on("2\n", "--menu").want(t, cli.Done, "niveau 4, intermediaire")
}

func TestABadOptionsFileIsNamedAndKept(t *testing.T) {
	path := useConfigFolder(t)
	for content, says := range map[string]string{
		``:                                     "abîmé",
		`null`:                                 "abîmé",
		`{"version":1,"level":2`:               "abîmé",
		`{"level":2,"visibility":"visible"}`:   "abîmé",
		`{"version":1,"visibility":"visible"}`: "abîmé",
		`{"version":1,"level":9,"visibility":"visible"}`: "abîmé",
		`{"version":1,"level":2,"visibility":"flou"}`:    "abîmé",
		`{"level":"facile","version":2}`:                 "plus récente",
	} {
		saveAs(t, path, content)
		pendu.on("2\n1\n1\nq\n", "--menu").want(t, cli.Failed, path, says)
		wantContent(t, path, content)
	}
}

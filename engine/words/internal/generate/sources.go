package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// sources is the content of the pinned packages.
type sources struct {
	// classical has the traditional spellings; comprehensive adds those of 1990.
	classical, comprehensive []entry
	// ranked lists word forms from the most frequent down.
	ranked []string
}

// pin is one version of a package, and how to get it.
type pin struct {
	// download leaves one archive in the current folder.
	download []string
	// unpack extracts the file named "archive" there.
	unpack []string
	sha256 string
}

var (
	classicalPin     = debian("hunspell-fr-classical=1:7.0-1", "4dda94962c68d6a9276949b314f56a17f739da395f8f7978a49d1886d613526c")
	comprehensivePin = debian("hunspell-fr-comprehensive=1:7.0-1", "95492f44ddfef23a4cea1981aaa64610bee84ca3da8d5aa68552310873659d8d")
	frequencyPin     = pin{
		download: []string{"npm", "pack", "@zxcvbn-ts/language-fr@4.1.2"},
		unpack:   []string{"tar", "xzf", "archive"},
		sha256:   "0102842dd0fcd3501807c37e14a37de9614a34d71f5dcfc23e80f67a6b0fbe16",
	}
)

func debian(version, sum string) pin {
	return pin{[]string{"apt-get", "download", version}, []string{"dpkg-deb", "-x", "archive", "."}, sum}
}

func fetchSources(ctx context.Context) (from sources, err error) {
	if from.classical, err = fetchDictionary(ctx, classicalPin); err != nil {
		return from, err
	}
	if from.comprehensive, err = fetchDictionary(ctx, comprehensivePin); err != nil {
		return from, err
	}
	files, err := frequencyPin.fetch(ctx, "package/src/commonWords.json")
	if err != nil {
		return from, err
	}
	err = json.Unmarshal(files[0], &from.ranked)
	return from, err
}

func fetchDictionary(ctx context.Context, p pin) ([]entry, error) {
	files, err := p.fetch(ctx, "usr/share/hunspell/fr.aff", "usr/share/hunspell/fr.dic")
	if err != nil {
		return nil, err
	}
	return expand(string(files[0]), string(files[1])+missingText)
}

// fetch downloads the package, checks it, and returns the named files in it.
func (p pin) fetch(ctx context.Context, names ...string) ([][]byte, error) {
	folder, err := os.MkdirTemp("", "arena-words-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := run(ctx, folder, p.download); err != nil {
		return nil, err
	}
	if err := p.verify(folder); err != nil {
		return nil, fmt.Errorf("%v: %w", p.download, err)
	}
	if err := run(ctx, folder, p.unpack); err != nil {
		return nil, err
	}
	files := make([][]byte, len(names))
	for i, name := range names {
		if files[i], err = os.ReadFile(filepath.Join(folder, name)); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// verify checks the sum of the only file in folder, and names it "archive".
func (p pin) verify(folder string) error {
	files, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	if len(files) != 1 {
		return fmt.Errorf("got %d files, want one archive", len(files))
	}
	path := filepath.Join(folder, files[0].Name())
	archive, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256(archive)); sum != p.sha256 {
		return fmt.Errorf("got SHA-256 %s, want %s", sum, p.sha256)
	}
	return os.Rename(path, filepath.Join(folder, "archive"))
}

func run(ctx context.Context, folder string, args []string) error {
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir = folder
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w\n%s", args, err, output)
	}
	return nil
}

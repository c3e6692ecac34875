package terminal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"motus-arena/engine"
)

const optionsVersion = 1

// options are the choices of the menu. The JSON form is the stored one.
type options struct {
	Version    int               `json:"version"`
	Level      int               `json:"level"`
	Visibility engine.Visibility `json:"visibility"`
}

// over returns settings with these choices.
func (o options) over(settings engine.Settings) engine.Settings {
	settings.Level, settings.Visibility = o.Level, o.Visibility
	return settings
}

func (o options) valid() bool {
	return o.Version == optionsVersion && o.Level != 0 && o.over(engine.Defaults(engine.Hangman)).Check() == nil
}

// optionsFile is the path of the file that keeps the options.
type optionsFile string

func findOptionsFile() (optionsFile, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", failure(fmt.Sprintf("Aucun dossier où enregistrer les options (%v).", err))
	}
	return optionsFile(filepath.Join(folder, "arena", "pendu.json")), nil
}

// load creates the file if it is missing, and never changes one that is there.
func (f optionsFile) load() (options, error) {
	text, err := os.ReadFile(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		first := options{Version: optionsVersion, Level: 2, Visibility: engine.Visible}
		return first, f.save(first)
	}
	if err != nil {
		return options{}, f.failure("est illisible (%v)", err)
	}
	var o options
	// A field of another type still leaves the version read.
	err = json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &o)
	switch {
	case o.Version > optionsVersion:
		return o, f.failure("vient d'une version plus récente d'Arena (format %d) : mettez Arena à jour", o.Version)
	case err != nil || !o.valid():
		return o, f.failure("est abîmé : corrigez-le, ou supprimez-le pour retrouver les options par défaut")
	}
	return o, nil
}

func (f optionsFile) save(o options) error {
	text, err := json.MarshalIndent(o, "", "  ")
	if err == nil {
		err = replaceFile(string(f), append(text, '\n'))
	}
	if err != nil {
		return f.failure("ne peut pas être enregistré (%v)", err)
	}
	return nil
}

func (f optionsFile) failure(format string, args ...any) error {
	return failure(fmt.Sprintf("Le fichier d'options %s %s.", f, fmt.Sprintf(format, args...)))
}

// replaceFile leaves either the old content or the new, whenever it stops.
func replaceFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(content)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

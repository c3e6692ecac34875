package terminal

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"motus-arena/engine/words"
)

// loadLists is [words.Load] with its warnings and errors in French.
func loadLists(term *console, files words.Files) (*words.Lists, error) {
	lists, err := words.Load(files, io.Discard)
	if fileErr, ok := errors.AsType[*words.FileError](err); ok {
		return nil, explain(fileErr, files.Encoding)
	}
	if err != nil {
		return nil, err
	}
	for _, s := range lists.Skipped() {
		term.warn("Dans %q, les lignes qui ne sont pas un seul mot sont ignorées : %d en tout, à commencer par la ligne %d, %q.",
			s.Path, s.Count, s.Line, s.Text)
	}
	return lists, nil
}

func explain(err *words.FileError, encoding string) error {
	var cause string
	switch {
	case errors.Is(err, words.ErrEncoding):
		return usageError(fmt.Sprintf("L'encodage %q est inconnu : essayez utf-8, windows-1252 ou utf-16le.", encoding))
	case errors.Is(err, words.ErrNotText):
		cause = fmt.Sprintf("n'est pas du texte valide à la ligne %d : enregistrez-le en UTF-8, ou essayez --encoding windows-1252", err.Line)
	case errors.Is(err, words.ErrNoWord):
		cause = "ne contient aucun mot utilisable : écrivez un mot par ligne"
	case errors.Is(err, words.ErrTooLarge):
		cause = "dépasse 64 Mio"
	case errors.Is(err, fs.ErrNotExist):
		cause = "est introuvable"
	default:
		cause = fmt.Sprintf("est illisible (%v)", err.Err)
	}
	return failure(fmt.Sprintf("Le fichier %q %s.", err.Path, cause))
}

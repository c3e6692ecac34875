// Package french words the refusals of the rules for players, the same way on
// the wire and in the terminal.
package french

import (
	"fmt"
	"strings"

	"motus-arena/engine"
)

var sentences = map[engine.Code]string{
	engine.NoSuchRoom:    "Ce salon n'existe pas ou a expiré : vérifiez le code, ou créez un salon.",
	engine.RoomFull:      "Les deux places sont prises : vous pouvez regarder la partie.",
	engine.Spectator:     "Vous regardez cette partie : seuls ses joueurs peuvent faire cela.",
	engine.Stale:         "La partie a avancé entre-temps : regardez la grille, puis rejouez.",
	engine.WrongPhase:    "Ce n'est pas possible à ce moment de la partie.",
	engine.NotYourTurn:   "Ce n'est pas votre tour : attendez le coup de votre adversaire.",
	engine.BadCharacters: "N'utilisez que des lettres.",
	engine.UnknownWord:   "Ce mot n'est pas dans le dictionnaire : essayez-en un autre.",
	engine.AlreadyPlayed: "Ce mot a déjà été joué : essayez-en un autre.",
}

var ranges = map[string]string{
	"game":       "doit valoir duel, solo, daily ou pendu",
	"length":     "doit aller de 5 à 10, et la liste doit avoir des mots de cette longueur",
	"tries":      "doit aller de 2 à 12",
	"level":      "doit aller de 1 à 5",
	"rounds":     "doit aller de 1 à 10",
	"turn":       "doit aller de 1 à 300 secondes",
	"pause":      "doit aller de 0 à 30 secondes",
	"bot":        "doit aller de 1 à 3",
	"errors":     "doit valoir 6 ou 10",
	"visibility": "doit valoir visible, intermediaire ou invisible",
	"answers":    "doit contenir de 1 à 100 mots",
	"public":     "doit valoir true ou false",
	"play":       "doit valoir true ou false",
	"rated":      "doit valoir true ou false ; un duel classé oppose deux personnes, avec length, tries, level et rounds par défaut et sans answers",
}

// Refusal returns a sentence that says what was wrong and what to do.
func Refusal(r *engine.Refusal) string {
	switch {
	case r.Code == engine.BadSettings:
		return badSetting(r)
	case r.Code == engine.WrongLength:
		return fmt.Sprintf("Le mot doit faire %d lettres.", r.Length)
	case r.Code == engine.WrongFirstLetter:
		return fmt.Sprintf("Le mot doit commencer par %s.", r.Letter)
	case r.Hangman && r.Code == engine.AlreadyPlayed:
		return "Lettre déjà proposée"
	case r.Hangman && r.Code == engine.BadCharacters:
		return "Saisie incorrecte"
	default:
		return sentences[r.Code]
	}
}

func badSetting(r *engine.Refusal) string {
	if len(r.Words) == 0 {
		return fmt.Sprintf("Le réglage %s %s.", r.Setting, ranges[r.Setting])
	}
	reasons := map[engine.Code]string{
		engine.BadCharacters: "des lettres seulement",
		engine.WrongLength:   fmt.Sprintf("de %d à %d lettres", engine.MinLength, engine.MaxLength),
	}
	if r.Hangman {
		reasons[engine.WrongLength] = fmt.Sprintf("de 2 à %d lettres", engine.MaxHangmanLength)
	}
	words := make([]string, len(r.Words))
	for i, refused := range r.Words {
		words[i] = fmt.Sprintf("%q (%s)", refused.Word, reasons[refused.Code])
	}
	return "Corrigez ou retirez ces mots : " + strings.Join(words, ", ") + "."
}

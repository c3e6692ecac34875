package terminal

import (
	"fmt"
	"slices"
	"strconv"

	"motus-arena/engine"
	"motus-arena/engine/words"
)

const (
	menuText = `
Le jeu du pendu
<1> Nouveau jeu
<2> Options
<3> À propos
<Q> Quitter`
	visibilitiesText = `<1> visible : les lettres trouvées et les lettres fausses s'affichent
<2> intermediaire : les lettres fausses sont cachées
<3> invisible : seules les places trouvées s'affichent`
	aboutText = `
Le pendu d'Arena : trouvez le mot, lettre par lettre, avant que le dessin soit
complet. Le niveau 1 a les mots les plus courants, le niveau 5 les plus rares.
Arena est un logiciel libre (licence MIT). Ses mots viennent du dictionnaire
Dicollecte (MPL-2.0), et leur fréquence d'OpenSubtitles, par OPUS (ODC-BY).`
	badChoice = "Saisie incorrecte"
)

// visibilities are in the order of visibilitiesText.
var visibilities = []engine.Visibility{engine.Visible, engine.Intermediate, engine.Invisible}

func runMenu(term *console, settings engine.Settings) error {
	file, err := findOptionsFile()
	if err != nil {
		return err
	}
	chosen, err := file.load()
	for err == nil {
		term.say(menuText)
		var choice string
		if choice, err = term.ask("Votre choix :"); err != nil {
			break
		}
		switch engine.Fold(choice) {
		case "1":
			err = playPendus(term, chosen.over(settings), words.Builtin().Answers(0, chosen.Level))
		case "2":
			chosen, err = editOptions(term, file)
		case "3":
			term.say(aboutText)
		case "Q":
			return nil
		default:
			term.say(badChoice)
		}
	}
	return err
}

// editOptions reads the file again first, in case it has changed meanwhile.
func editOptions(term *console, file optionsFile) (options, error) {
	chosen, err := file.load()
	if err != nil {
		return chosen, err
	}
	term.say("\nOptions : niveau %d, %s. Entrée garde la valeur entre crochets.", chosen.Level, chosen.Visibility)
	if chosen.Level, err = askNumber(term, "Niveau", engine.MaxLevel, chosen.Level); err != nil {
		return chosen, err
	}
	term.say(visibilitiesText)
	n, err := askNumber(term, "Visibilité", len(visibilities), slices.Index(visibilities, chosen.Visibility)+1)
	if err != nil {
		return chosen, err
	}
	chosen.Visibility = visibilities[n-1]
	if err := file.save(chosen); err != nil {
		return chosen, err
	}
	term.say("Options enregistrées : niveau %d, %s.", chosen.Level, chosen.Visibility)
	return chosen, nil
}

// askNumber asks for a number from 1 to highest. An empty line keeps current.
func askNumber(term *console, label string, highest, current int) (int, error) {
	for {
		reply, err := term.ask(fmt.Sprintf("%s, de 1 à %d [%d] :", label, highest, current))
		if err != nil || reply == "" {
			return current, err
		}
		if n, err := strconv.Atoi(reply); err == nil && n >= 1 && n <= highest {
			return n, nil
		}
		term.say(badChoice)
	}
}

package terminal

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"motus-arena/engine"
	"motus-arena/internal/french"
)

var player = engine.Player{ID: "terminal"}

// draw returns a word of pool that is not to be avoided, if there is one.
func draw(pool, avoid []string) string {
	return engine.Draw(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), pool, 1, avoid)[0]
}

// begin opens a one-player game on a secret.
func begin(game engine.Game, settings engine.Settings, secret string) engine.View {
	setup := engine.Setup{Settings: settings, Secrets: []string{secret}}
	return apply(game, engine.Open(setup, []engine.Player{player}, time.Now()))
}

// move asks until the rules accept a guess, and plays it.
func move(term *console, game engine.Game, prompt string) (engine.View, error) {
	for {
		line, err := term.ask(prompt)
		if err != nil {
			return engine.View{}, err
		}
		events, err := game.Decide(engine.Command{Verb: engine.Guess, Player: player, Word: line}, time.Now())
		refusal, refused := errors.AsType[*engine.Refusal](err)
		if !refused {
			return apply(game, events), err
		}
		term.say("%s", french.Refusal(refusal))
	}
}

func apply(game engine.Game, events []engine.Event) engine.View {
	for _, event := range events {
		game.Apply(event)
	}
	return game.View()
}

func won(view engine.View) bool { return view.Winner != engine.NoSeat }

// count writes a number with its noun, such as "1 coup" or "5 coups".
func count(n int, noun string) string {
	if n > 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

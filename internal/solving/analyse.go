package solving

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"motus-arena/engine"
)

// maxFlights bounds the matches being analysed or waiting to be.
const maxFlights = 16

// ErrBusy refuses an analysis while too many others are waiting.
var ErrBusy = errors.New("solving: too many analyses are waiting")

var errNoAnalysis = errors.New("solving: only a finished game of Motus has an analysis")

// Row is the analysis of one row. The JSON form is the stored one.
type Row struct {
	// Word is empty for a lost row.
	Word string `json:"word,omitzero"`
	// Before and After count the answers that were possible.
	Before int    `json:"before"`
	After  int    `json:"after"`
	Best   string `json:"best"`
}

// flight is an analysis under way, which later callers wait for.
type flight struct {
	done chan struct{}
	// rounds is nil if its caller failed, or left before the work began.
	rounds [][]Row
}

// Analyse returns the rows of a finished duel, solo or daily word, by round.
// They are computed once, and kept in the cache until expires. ctx ends the
// wait, but not work that has begun. Callers may share the result, and must not
// change it.
func (s *Service) Analyse(ctx context.Context, match uuid.UUID, view engine.View, expires time.Time) ([][]Row, error) {
	if view.Phase != engine.Over || view.Settings.Game == engine.Hangman {
		return nil, errNoAnalysis
	}
	rounds, err := s.load(ctx, match)
	for rounds == nil && err == nil {
		switch f, first := s.board(match); {
		case f == nil:
			err = ErrBusy
		case first:
			defer s.land(match, f)
			f.rounds, err = s.analyseOnce(ctx, match, view, expires)
			return f.rounds, err
		default:
			rounds, err = f.wait(ctx)
		}
	}
	return rounds, err
}

// board returns the flight of a match, or nil if there is no room for a new
// one. Whoever is first on it does the work, and lands it.
func (s *Service) board(match uuid.UUID) (f *flight, first bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if f = s.flights[match]; f != nil || len(s.flights) == maxFlights {
		return f, false
	}
	f = &flight{done: make(chan struct{})}
	s.flights[match] = f
	return f, true
}

func (s *Service) land(match uuid.UUID, f *flight) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.flights, match)
	close(f.done)
}

func (f *flight) wait(ctx context.Context) ([][]Row, error) {
	select {
	case <-f.done:
		return f.rounds, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *Service) analyseOnce(ctx context.Context, match uuid.UUID, view engine.View, expires time.Time) ([][]Row, error) {
	if err := s.analysts.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.analysts.Release(1)
	// An earlier flight, or another node, may have finished since we looked.
	if rounds, err := s.load(ctx, match); rounds != nil || err != nil {
		return rounds, err
	}
	// Work that has begun is finished, or an analysis that is longer than its
	// callers' patience would be begun again for ever.
	ctx = context.WithoutCancel(ctx)
	rounds := make([][]Row, len(view.Past))
	for r, round := range view.Past {
		rounds[r] = make([]Row, len(round.Rows))
		for i, row := range round.Rows {
			err := s.onCore(ctx, func() {
				review := s.solver.Review(view, r, i)
				rounds[r][i] = Row{Word: row.Word, Before: review.Before, After: review.After, Best: review.Best}
			})
			if err != nil {
				return nil, err
			}
		}
	}
	s.save(ctx, match, rounds, expires)
	return rounds, nil
}

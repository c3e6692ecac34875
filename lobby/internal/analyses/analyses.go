// Package analyses keeps the analyses of finished matches in a lobby's store.
package analyses

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"motus-arena/lobby"
)

// Shelf holds one analysis a match.
type Shelf struct{ store lobby.Store }

// On returns the shelf of a store.
func On(store lobby.Store) Shelf { return Shelf{store: store} }

func key(match uuid.UUID) string { return "analysis:" + match.String() }

// LoadAnalysis returns the saved analysis of a match, or nil.
func (s Shelf) LoadAnalysis(ctx context.Context, match uuid.UUID) ([]byte, error) {
	values, err := s.store.Get(ctx, key(match))
	if err != nil {
		return nil, err
	}
	return values[0], nil
}

// SaveAnalysis keeps the analysis of a match until it expires, unless one is
// already saved.
func (s Shelf) SaveAnalysis(ctx context.Context, match uuid.UUID, data []byte, expires time.Time) error {
	err := s.store.Commit(ctx, []lobby.Swap{{Key: key(match), New: data, Expires: expires}}, nil)
	if errors.Is(err, lobby.ErrConflict) {
		return nil
	}
	return err
}

package web

import (
	"context"
	"errors"

	"motus-arena/lobby"
	"motus-arena/web/internal/limit"
	"motus-arena/web/internal/wire"
)

// hello says who the socket is: the token's player, the one it already was, or
// a new guest.
func (s *session) hello(ctx context.Context, cmd *wire.Command) error {
	if cmd.Name != nil {
		if _, err := lobby.CleanName(*cmd.Name); err != nil {
			return err
		}
	}
	if err := s.storeAway(); err != nil {
		return err
	}
	token := s.token
	if cmd.Token != nil {
		token = *cmd.Token
	}
	id, ok := lobby.PlayerID(token)
	if !ok {
		token = lobby.NewToken()
		id, _ = lobby.PlayerID(token)
	}
	identity, err := s.server.config.Lobby.Identify(ctx, id)
	if err != nil {
		return err
	}
	player, same := identity.Player, id == s.player.ID
	if same && !identity.Saved {
		player.Name = s.player.Name
	}
	if cmd.Name != nil && (*cmd.Name != player.Name || !identity.Saved) {
		switch name, err := s.server.config.Lobby.Rename(ctx, id, *cmd.Name); {
		case err == nil:
			player.Name = name
		case same || !errors.Is(err, lobby.ErrNameLocked):
			// A locked name must not keep its owner from coming back.
			return err
		}
	}
	player.Bot = cmd.Bot || same && s.player.Bot
	if !same || player.Bot {
		s.unqueue()
	}
	if !same {
		s.leave()
	}
	s.player, s.token, s.saved = player, token, identity.Saved || same && s.saved
	s.playing = identity.Playing
	s.send(wire.Welcome(cmd.ID, player, token, identity.Playing, identity.Saved))
	return nil
}

// mayPlay comes before whatever may write a player's first record.
func (s *session) mayPlay() error {
	if err := s.storeAway(); err != nil {
		return err
	}
	if !s.saved && !s.server.limits.Take(s.from, limit.NewPlayers) {
		return wire.ErrTooManyPlayers
	}
	s.saved = true
	return nil
}

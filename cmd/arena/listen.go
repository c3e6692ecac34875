package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"motus-arena/web"
)

const (
	// requestTimeout ends a connection that sends nothing, or too slowly.
	requestTimeout = 10 * time.Second
	// pageTimeout ends one that reads its response too slowly.
	pageTimeout     = 30 * time.Second
	idleTimeout     = time.Minute
	maxHeaderBytes  = 16 << 10
	shutdownTimeout = time.Second
)

func listen(ctx context.Context, flagName, addr string) (net.Listener, error) {
	// Sockets have their own heartbeat, and other connections their timeouts.
	config := net.ListenConfig{KeepAlive: -1}
	listener, err := config.Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w (choose another address with %s)", err, flagName)
	}
	return listener, nil
}

// serveHTTP serves until ctx ends. A zero writeTimeout is none, for the long
// responses of an operator's listener.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler, writeTimeout time.Duration) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: requestTimeout,
		ReadTimeout:       writeTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
	if public, ok := handler.(*web.Server); ok {
		server.ConnState = public.ConnState
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		_ = server.Close() // What is still being served is cut short.
	}
	if err := <-failed; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func printAddresses(listening net.Addr, config web.Config) {
	local := localURL(listening.String())
	fmt.Println("Arena is ready: open", local)
	if config.LANURL != "" && config.LANURL != local {
		fmt.Println("On this network:", config.LANURL)
	}
	if config.PublicURL != "" {
		fmt.Println("For players:", config.PublicURL)
	}
}

// localURL returns where this machine reaches a server that listens on addr.
func localURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port)
}

// lanURL returns where other machines of the network reach the server, or "".
func lanURL(listening net.Addr) string {
	addr, _ := netip.ParseAddrPort(listening.String())
	host := addr.Addr()
	if host.IsUnspecified() {
		host = lanAddress()
	}
	if !host.IsGlobalUnicast() {
		return ""
	}
	return "http://" + netip.AddrPortFrom(host, addr.Port()).String()
}

// lanAddress returns the first IPv4 address of an interface that is connected
// and no tunnel, or the zero Addr.
func lanAddress() netip.Addr {
	interfaces, _ := net.Interfaces()
	for _, link := range interfaces {
		if link.Flags&net.FlagRunning == 0 || link.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addrs, _ := link.Addrs()
		for _, addr := range addrs {
			if prefix, _ := netip.ParsePrefix(addr.String()); prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
				return prefix.Addr()
			}
		}
	}
	return netip.Addr{}
}

package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

func healthCommand(args []string) int {
	c := newCommand("health", "", "Exit with 0 if the server on this machine is ready, for a container's health check.", "arena health --addr :9000")
	addr := c.String("addr", defaultAddr, "the `ADDRESS` that the server listens on")
	return c.run(args, func([]string) error {
		ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
		defer cancel()
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, localURL(*addr)+"/readyz", nil)
		if err != nil {
			return err
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			reason, _ := io.ReadAll(io.LimitReader(response.Body, 100))
			return fmt.Errorf("not ready: %q", strings.TrimSpace(string(reason)))
		}
		return nil
	})
}

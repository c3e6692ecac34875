// Package chaos holds the tests that run several real servers on a real Redis,
// and break them. docs/redis.md gives the method.
package chaos

package elector

import (
	"context"
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	grpchealth "google.golang.org/grpc/health"
	health "google.golang.org/grpc/health/grpc_health_v1"
)

func TestCheckTellsTheFaultsApart(t *testing.T) {
	listen := func() net.Listener {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(t, err)
		return listener
	}
	healthPort, pickPort := listen(), listen()
	server, answers := grpc.NewServer(), grpchealth.NewServer()
	health.RegisterHealthServer(server, answers)
	go func() { _ = server.Serve(healthPort) }()
	check := func() error { return checkPorts(t.Context(), healthPort.Addr().String(), pickPort.Addr().String()) }

	answers.SetServingStatus("readiness", health.HealthCheckResponse_NOT_SERVING)
	require.ErrorContains(t, check(), "NOT_SERVING")
	answers.SetServingStatus("readiness", health.HealthCheckResponse_SERVING)
	require.NoError(t, check())

	// Like a stopped process, this port accepts a connection and says nothing.
	ctx, cancel := context.WithTimeout(t.Context(), 50*ms)
	defer cancel()
	require.ErrorIs(t, checkReadiness(ctx, pickPort.Addr().String()), errHung)

	require.NoError(t, pickPort.Close())
	require.ErrorContains(t, check(), "takes no picks")
	server.Stop()
	assert.ErrorContains(t, check(), "is down")
}

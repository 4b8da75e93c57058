package elector

import (
	"context"
	"errors"
	"fmt"
	"net"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	health "google.golang.org/grpc/health/grpc_health_v1"
	grpcstatus "google.golang.org/grpc/status"
)

const (
	pickPort   = "9002"
	healthPort = "9003"
)

var errHung = errors.New("the EPP does not answer")

func (*localEPP) check(ctx context.Context) error {
	return checkPorts(ctx, "127.0.0.1:"+healthPort, "127.0.0.1:"+pickPort)
}

func (*localEPP) checkAt(ctx context.Context, ip string) error {
	return checkReadiness(ctx, net.JoinHostPort(ip, healthPort))
}

// checkPorts tries the pick port too, because the EPP passes readiness before it has opened that.
func checkPorts(ctx context.Context, healthAddress, pickAddress string) error {
	if err := checkReadiness(ctx, healthAddress); err != nil {
		return err
	}
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", pickAddress)
	if err != nil {
		return fmt.Errorf("the EPP takes no picks: %w", err)
	}
	return conn.Close()
}

// checkReadiness connects afresh each time, so that no back-off hides an EPP that has come back.
func checkReadiness(ctx context.Context, address string) error {
	conn, err := grpc.NewClient("passthrough:///"+address, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy())
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	reply, err := health.NewHealthClient(conn).Check(ctx, &health.HealthCheckRequest{Service: "readiness"})
	switch {
	case grpcstatus.Code(err) == codes.DeadlineExceeded:
		return errHung
	case err != nil:
		return fmt.Errorf("the EPP is down: %w", err)
	case reply.GetStatus() != health.HealthCheckResponse_SERVING:
		return fmt.Errorf("the EPP reports %s", reply.GetStatus())
	}
	return nil
}

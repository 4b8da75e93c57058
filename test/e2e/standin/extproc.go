package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"time"

	corev3 "github.com/envoyproxy/go-control-plane/envoy/config/core/v3"
	extproc "github.com/envoyproxy/go-control-plane/envoy/service/ext_proc/v3"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials"

	"github.com/epp-ha/epp-ha/test/e2e/record"
)

type exchange = extproc.ExternalProcessor_ProcessClient

// Sessions are resumed: twenty RSA-4096 handshakes a second, which no gateway makes, starve a small machine.
var selfSigned = credentials.NewTLS(&tls.Config{InsecureSkipVerify: true, ClientSessionCache: tls.NewLRUClientSessionCache(0)})

// dial reconnects at once, as a gateway would: gRPC's back-off would add its own seconds to the figures.
func dial(host string) (*grpc.ClientConn, error) {
	return grpc.NewClient("passthrough:///"+net.JoinHostPort(host, "9002"), grpc.WithTransportCredentials(selfSigned),
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: record.Interval, MaxDelay: record.Interval, Multiplier: 1},
			MinConnectTimeout: 2 * time.Second,
		}))
}

// pick asks the EPP at host for a model server, on a new connection that lasts until ctx ends.
func pick(ctx context.Context, host string) (exchange, error) {
	conn, err := dial(host)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	return pickOver(ctx, conn)
}

// hold makes a pick, and keeps the connection for five minutes or until the EPP closes it.
func hold(host string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	conn, err := dial(host)
	if err != nil {
		return err
	}
	call, err := pickOver(ctx, conn)
	if err != nil {
		return err
	}
	if err := call.CloseSend(); err != nil {
		return err
	}
	fmt.Println("open")
	if conn.WaitForStateChange(ctx, connectivity.Ready) {
		fmt.Println("closed")
	}
	return ctx.Err()
}

func pickOver(ctx context.Context, conn *grpc.ClientConn) (exchange, error) {
	call, err := extproc.NewExternalProcessorClient(conn).Process(ctx)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(
		call.Send(&extproc.ProcessingRequest{Request: &extproc.ProcessingRequest_RequestHeaders{
			RequestHeaders: headers(":method", "POST", ":path", "/v1/completions", "content-type", "application/json"),
		}}),
		call.Send(&extproc.ProcessingRequest{Request: &extproc.ProcessingRequest_RequestBody{
			RequestBody: &extproc.HttpBody{Body: []byte(`{"model":"m","prompt":"hello"}`), EndOfStream: true},
		}}),
	); err != nil {
		return nil, err
	}
	reply, err := call.Recv()
	if err != nil {
		return nil, err
	}
	for _, set := range reply.GetRequestHeaders().GetResponse().GetHeaderMutation().GetSetHeaders() {
		if set.GetHeader().GetKey() == "x-gateway-destination-endpoint" && len(set.GetHeader().GetRawValue()) > 0 {
			return call, nil
		}
	}
	return nil, fmt.Errorf("no endpoint in the reply: %v", reply)
}

func certificate(host string) error {
	conn, err := tls.Dial("tcp", net.JoinHostPort(host, "9002"), &tls.Config{InsecureSkipVerify: true, NextProtos: []string{"h2"}})
	if err != nil {
		return err
	}
	fmt.Println(conn.ConnectionState().PeerCertificates[0].Subject)
	return conn.Close()
}

func headers(pairs ...string) *extproc.HttpHeaders {
	list := &corev3.HeaderMap{}
	for i := 0; i < len(pairs); i += 2 {
		list.Headers = append(list.Headers, &corev3.HeaderValue{Key: pairs[i], RawValue: []byte(pairs[i+1])})
	}
	return &extproc.HttpHeaders{Headers: list}
}

// stream passes a token a second through the EPP, and needs each one back.
func stream(host, duration string) error {
	length, err := time.ParseDuration(duration)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), length+30*time.Second)
	defer cancel()
	call, err := pick(ctx, host)
	if err != nil {
		return err
	}
	if err := call.Send(&extproc.ProcessingRequest{Request: &extproc.ProcessingRequest_ResponseHeaders{
		ResponseHeaders: headers(":status", "200", "content-type", "text/event-stream"),
	}}); err != nil {
		return err
	}
	fmt.Println("open")
	for left := int(length.Seconds()); left >= 0; left-- {
		token := &extproc.HttpBody{Body: []byte("data: {\"choices\":[{\"text\":\"a\"}]}\n\n"), EndOfStream: left == 0}
		if err := call.Send(&extproc.ProcessingRequest{Request: &extproc.ProcessingRequest_ResponseBody{ResponseBody: token}}); err != nil {
			return err
		}
		for reply := (*extproc.ProcessingResponse)(nil); reply.GetResponseBody() == nil; {
			if reply, err = call.Recv(); err != nil {
				return err
			}
		}
		time.Sleep(time.Second)
	}
	fmt.Println("finished")
	return nil
}

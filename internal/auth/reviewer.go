package auth

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json/v2"
	"fmt"
	"net/http"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	x509request "k8s.io/apiserver/pkg/authentication/request/x509"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/rest"
)

// clientCAPath is where the API server publishes the CA of its client certificates.
const clientCAPath = "/api/v1/namespaces/kube-system/configmaps/extension-apiserver-authentication"

// Reviewer asks the API server about callers, by TokenReview and SubjectAccessReview.
type Reviewer struct {
	tokens, access     rest.Interface
	clientCertificates bool
}

// NewReviewer uses client-go's REST client with the two review types alone.
// Its typed clients would link every Kubernetes API, and load them all at start.
func NewReviewer(config *rest.Config, clientCertificates bool) (*Reviewer, error) {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(authenticationv1.AddToScheme, authorizationv1.AddToScheme)
	if err := builder.AddToScheme(scheme); err != nil {
		return nil, err
	}
	clientFor := func(version schema.GroupVersion) (rest.Interface, error) {
		config := rest.CopyConfig(config)
		config.APIPath, config.GroupVersion = "/apis", &version
		config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
		config.QPS, config.Burst = 20, 40 // the most that strangers can make it ask
		return rest.RESTClientFor(config)
	}
	tokens, err := clientFor(authenticationv1.SchemeGroupVersion)
	if err != nil {
		return nil, err
	}
	access, err := clientFor(authorizationv1.SchemeGroupVersion)
	return &Reviewer{tokens: tokens, access: access, clientCertificates: clientCertificates}, err
}

func (r *Reviewer) review(ctx context.Context, caller credential, right string) (verdict, error) {
	var (
		who *authenticationv1.UserInfo
		err error
	)
	if r.clientCertificates && len(caller.certificates) > 0 {
		who, err = r.holderOfCertificate(ctx, caller.certificates)
	}
	if who == nil && caller.token != "" {
		who, err = r.holderOfToken(ctx, caller.token)
	}
	if who == nil {
		return unauthenticated, err
	}

	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: who.Username, UID: who.UID, Groups: who.Groups, Extra: map[string]authorizationv1.ExtraValue{},
		NonResourceAttributes: &authorizationv1.NonResourceAttributes{Verb: "get", Path: right},
	}}
	for key, values := range who.Extra { // OpenShift keeps a token's scopes here
		review.Spec.Extra[key] = authorizationv1.ExtraValue(values)
	}
	if err := r.access.Post().Resource("subjectaccessreviews").Body(review).Do(ctx).Into(review); err != nil || !review.Status.Allowed {
		return forbidden, err
	}
	return allowed, nil
}

// holderOfToken returns nil for a token that is not valid.
func (r *Reviewer) holderOfToken(ctx context.Context, token string) (*authenticationv1.UserInfo, error) {
	review := &authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: token}}
	if err := r.tokens.Post().Resource("tokenreviews").Body(review).Do(ctx).Into(review); err != nil || !review.Status.Authenticated {
		return nil, err
	}
	return &review.Status.User, nil
}

// holderOfCertificate reads the CA anew each time, so it follows a rotation.
func (r *Reviewer) holderOfCertificate(ctx context.Context, chain []*x509.Certificate) (who *authenticationv1.UserInfo, err error) {
	var published struct {
		Data struct {
			ClientCA string `json:"client-ca-file"`
		} `json:"data"`
	}
	body, err := r.tokens.Get().AbsPath(clientCAPath).DoRaw(ctx)
	if err == nil {
		err = json.Unmarshal(body, &published)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the client CA: %w", err)
	}
	options := x509request.DefaultVerifyOptions()
	options.Roots = x509.NewCertPool()
	options.Roots.AppendCertsFromPEM([]byte(published.Data.ClientCA))

	presented := &http.Request{TLS: &tls.ConnectionState{PeerCertificates: chain}}
	if holder, valid, _ := x509request.New(options, x509request.CommonNameUserConversion).AuthenticateRequest(presented); valid {
		who = &authenticationv1.UserInfo{Username: holder.User.GetName(), Groups: append(holder.User.GetGroups(), user.AllAuthenticated)}
	}
	return who, nil
}

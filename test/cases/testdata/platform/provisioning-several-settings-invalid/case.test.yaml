name: >-
  Written before the webhook was up: the managed IPv6 network is wider than /64, the gateway lies outside it and the image URL has
  no checksum. The spec is unchanged since creation, which dates the findings.
objectFiles: [objects.yaml]
at: 2025-09-27T01:00:00Z
states:
  metal3_provisioning_unreconciled: ok
  metal3_provisioning_spec_invalid: ok
  metal3_provisioning_ownership_missing: ok
  metal3_provisioning_applied_drift: ok
findings:
  - {check: metal3_provisioning_spec_invalid, severity: warning, since: "2025-09-26T21:10:00Z", labels: {name: provisioning-configuration, field: spec.provisioningNetworkCIDR, reason: PrefixTooShort}}
  - {check: metal3_provisioning_spec_invalid, severity: warning, since: "2025-09-26T21:10:00Z", labels: {name: provisioning-configuration, field: spec.provisioningNetworkGateway, reason: OutsideCIDR}}
  - {check: metal3_provisioning_spec_invalid, severity: warning, since: "2025-09-26T21:10:00Z", labels: {name: provisioning-configuration, field: spec.provisioningOSDownloadURL, reason: Malformed}}

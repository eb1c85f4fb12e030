# yaml-language-server: $schema=../../../docs/test.schema.json
name: Healthy objects have no findings.
checkFiles: [..]
objectFiles: [../objects/healthy.yaml]
at: 2026-06-01T00:00:00Z
states: {baremetalhost_consumer: ok, capi_cluster_phase: ok, hive_power_state: ok}
---
name: Each contradiction is found.
checkFiles: [..]
objectFiles: [../objects/failing.yaml]
at: 2026-06-01T00:00:00Z
findings:
  - {check: baremetalhost_consumer, labels: {object_namespace: openshift-machine-api, name: rack1-u10, reason: MachineGone}}
  - {check: baremetalhost_consumer, labels: {object_namespace: openshift-machine-api, name: rack1-u12, reason: MachineHasOtherHost}}
  - {check: capi_cluster_phase, labels: {object_namespace: fleet, name: linden, reason: InfrastructureNotReady}}
  - {check: capi_cluster_phase, labels: {object_namespace: fleet, name: linden, reason: NotAvailable}}
  - {check: hive_power_state, labels: {object_namespace: aspen, name: aspen, reason: NotRunning, target_cluster: aspen}}
  - {check: hive_power_state, labels: {object_namespace: larch, name: larch, reason: NotHibernating, target_cluster: larch}}

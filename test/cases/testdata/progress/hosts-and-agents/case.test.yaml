name: >-
  Hosts of an inventory and their agents, with no install to judge them. rack-1 cannot reach its BMC; rack-2 is between retries,
  with the error cleared but counted; rack-3 has been inspecting for five hours; rack-4 is in a namespace that nobody watches;
  rack-5 will not go. The inventory's image cannot be made. Of the workers being added to juniper, one failed, one never came back
  from its reboot, and one fails a validation.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings:
  - {check: object_failed, severity: warning, since: unknown, labels: {object_namespace: inventory, name: rack-1, reason: Failed, kind: BareMetalHost}}
  - {check: object_failed, severity: warning, since: unknown, labels: {object_namespace: inventory, name: rack-2, reason: Failed, kind: BareMetalHost}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T08:00:00Z", labels: {object_namespace: inventory, name: rack-3, reason: Inspecting, kind: BareMetalHost}}
  - {check: object_unreconciled, severity: warning, since: "2026-10-20T09:30:00Z", labels: {object_namespace: lab-hosts, name: rack-4, reason: NoStatus, kind: BareMetalHost}}
  - {check: object_deletion_stuck, severity: warning, since: "2026-10-20T09:00:00Z", labels: {object_namespace: inventory, name: rack-5, reason: Finalizer, kind: BareMetalHost}}
  - {check: object_failed, severity: warning, since: "2026-10-18T13:00:00Z", labels: {object_namespace: inventory, name: spares, reason: Failed, kind: InfraEnv}}
  - {check: object_failed, severity: warning, since: unknown, labels: {object_namespace: juniper, name: 32b5c102-f6e4-52ac-8a69-2a84844257ee, reason: Failed, kind: Agent, target_cluster: juniper}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T07:00:00Z", labels: {object_namespace: juniper, name: 7a80f880-5e67-5e16-8337-7a78f2f6f56c, reason: Installing, kind: Agent, target_cluster: juniper}}
  - {check: object_stalled, severity: warning, since: "2026-10-20T05:10:00Z", labels: {object_namespace: juniper, name: 1db5e726-5a5a-5a2f-a76f-d153d5601b16, reason: NotReady, kind: Agent, target_cluster: juniper}}

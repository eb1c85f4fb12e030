name: >-
  An upgrade that was retargeted an hour ago, on a disconnected cluster. Twelve workers have been updating for nine hours, one pool
  is paused, and another says Updating only because a node is cordoned. An operator has been Degraded for a few minutes, a new one
  has not reported yet, and a Machine is booting.
objectFiles: [objects.yaml]
at: 2026-10-20T12:00:00Z
states:
  object_stalled: ok
  object_failed: ok
  object_unreconciled: ok
  object_deletion_stuck: ok
findings: []

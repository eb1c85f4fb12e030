apiVersion: apps/v1
kind: Deployment
metadata:
  name: fleetdrift
spec:
  # Both are active. The rules take each finding from either.
  replicas: 2
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: fleetdrift
  template:
    metadata:
      labels:
        app.kubernetes.io/name: fleetdrift
    spec:
      serviceAccountName: fleetdrift
      nodeSelector:
        kubernetes.io/os: linux
      # Only a preference, so that a single-node cluster runs both.
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: fleetdrift
      # No runAsUser or fsGroup: OpenShift assigns them, and the image has a numeric user.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: fleetdrift
          # No image is published. Push one and name it in your overlay.
          image: localhost/fleetdrift:dev
          args:
            - serve
            - --web.listen-address=:9874
            - --web.config.file=/etc/fleetdrift/web/web.yaml
            - --web.authorize
          ports:
            - name: https
              containerPort: 9874
          livenessProbe:
            httpGet: {path: /healthz, port: https, scheme: HTTPS}
            timeoutSeconds: 5
            periodSeconds: 20
          readinessProbe:
            httpGet: {path: /readyz, port: https, scheme: HTTPS}
            timeoutSeconds: 5
          # Enough for a hub of 3,500 clusters; docs/performance.md has other sizes.
          # There is no limit, since an outage needs more memory and must not kill the witness.
          resources:
            requests:
              cpu: 10m
              memory: 96Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: web, mountPath: /etc/fleetdrift/web, readOnly: true}
            - {name: tls, mountPath: /etc/fleetdrift/tls, readOnly: true}
      volumes:
        - name: web
          configMap: {name: fleetdrift-web}
        - name: tls
          secret: {secretName: fleetdrift-tls}

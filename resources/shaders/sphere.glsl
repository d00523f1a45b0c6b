// A true sphere, found by a ray through each pixel of a square that faces the eye.
// a: its centre and radius; b: its orientation; c.x: whether it has a pattern; c.y: if selected.
flat VARYING vec4 ball, orientation, style, tint;
flat VARYING float pixel;  // in metres, at its centre

#ifdef VERTEX
void main() {
    ball = a;
    orientation = b;
    style = c;
    tint = color;
    vec3 sight = isOrthographic() ? uForward : normalize(a.xyz - uEye);
    float distance = isOrthographic() ? uDistance : length(a.xyz - uEye);
    pixel = 2.0 * distance * uTanHalfFov / uViewSize.y;
    // Seen from nearby, the outline is wider than the sphere.
    float ratio = isOrthographic() ? 0.0 : min(a.w / distance, 0.9999);
    float reach = a.w * inversesqrt(1.0 - ratio * ratio) + pixel;
    vec3 right = normalize(cross(uUp, sight));
    vec3 corner = right * vertexPosition.x + cross(sight, right) * vertexPosition.y;
    gl_Position = uViewProjection * vec4(a.xyz + corner * reach, 1.0);
}
#else
void main() {
    vec3 origin, direction;
    viewRay(origin, direction);
    vec3 nearest = origin - ball.xyz - direction * dot(origin - ball.xyz, direction);
    float inside = (ball.w - length(nearest)) / pixel;
    if (inside < -0.5) discard;
    vec3 offset = nearest - direction * sqrt(max(0.0, ball.w * ball.w - dot(nearest, nearest)));
    vec3 normal = normalize(offset);

    const vec3 toLight = normalize(vec3(-0.35, 1.0, -0.5));
    vec3 rgb = tint.rgb * (0.6 + 0.33 * dot(normal, toLight));
    if (style.x > 0.5) {
        vec3 axis = -orientation.xyz;
        vec3 local = normal + 2.0 * cross(axis, cross(axis, normal) + orientation.w * normal);
        float quarter = clamp(0.5 + local.x * local.y * ball.w / pixel, 0.0, 1.0);
        rgb *= mix(0.95, 1.3, quarter);
    }
    rgb = mix(rgb, vec3(0.89, 0.9, 0.93), style.y * clamp(1.5 * uPixelRatio + 0.5 - inside, 0.0, 1.0));
    paint(rgb, clamp(inside + 0.5, 0.0, 1.0));
    gl_FragDepth = depthOf(ball.xyz + offset);
}
#endif

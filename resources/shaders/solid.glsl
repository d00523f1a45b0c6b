// A box, or a round solid: a capsule, a cylinder or a sphere.
// a: its centre, and the height of the ground; b: its orientation.
// c: a box's half size and 0; or the radius, half the straight length, the caps' height, and 1.
// With an alpha below 1 it is drawn as its shadow on that ground. With a c.w of 2 its upper half is
// lighter, so that its tumbling shows.
flat VARYING vec4 tint;
flat VARYING float isMarked;
VARYING vec3 normal;
VARYING float along;

const vec3 toLight = normalize(vec3(-0.35, 1.0, -0.5));

#ifdef VERTEX
vec3 rotated(vec3 v) { return v + 2.0 * cross(b.xyz, cross(b.xyz, v) + b.w * v); }

void main() {
    tint = color;
    isMarked = c.w > 1.5 ? 1.0 : 0.0;
    vec3 v = vertexPosition;
    vec3 local;
    if (c.w < 0.5) {
        // The component beyond 1 says which face the corner belongs to.
        normal = sign(v) * step(1.5, abs(v));
        local = sign(v) * c.xyz;
    } else {
        // y runs from 1 at the rim of a cap to 2 at its tip.
        float rise = abs(v.y) - 1.0;
        normal = vec3(v.x, sign(v.y) * rise, v.z);
        if (c.z == 0.0 && rise > 0.0) normal = vec3(0.0, sign(v.y), 0.0);
        local = vec3(v.x * c.x, sign(v.y) * (c.y + rise * c.z), v.z * c.x);
    }
    along = local.y / max(c.y + c.z, 1e-9);
    normal = rotated(normal);
    vec3 point = a.xyz + rotated(local);
    if (color.a < 1.0) {
        point -= toLight * (max(0.0, point.y - a.w) / toLight.y);
        point.y = a.w;
    }
    gl_Position = uViewProjection * vec4(point, 1.0);
}
#else
void main() {
    float facing = dot(normalize(normal), toLight);
    // The lit faces of a convex shape cover its shadow exactly once.
    if (tint.a < 1.0 && facing <= 0.0) discard;
    paint(tint.rgb * (0.6 + 0.33 * facing) * (1.0 + 0.35 * isMarked * step(0.0, along)), tint.a);
}
#endif

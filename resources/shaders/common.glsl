// Comes before each of the other shaders, which hold both of their stages. Colours that leave a
// fragment shader are premultiplied by their alpha.
uniform mat4 uViewProjection;
uniform vec3 uEye, uRight, uUp, uForward;
uniform float uDistance;  // from the eye to the camera's target
uniform float uReach;     // how far off the ground that matters is
uniform float uTanHalfFov;
uniform float uOrthographic;
uniform vec2 uViewSize;  // device pixels
uniform float uPixelRatio;
uniform float uGridStep;
uniform vec3 uOrigin;        // in the world, of every position here
uniform vec3 uOriginInGrid;  // the same, within one of the grid's large cells
uniform float uOpacity;

bool isOrthographic() { return uOrthographic > 0.5; }

bool isEdgeOn(vec3 normal) { return isOrthographic() && abs(dot(normal, uForward)) < 1e-4; }

// Moves a point a little toward the eye, so that a line on a surface is drawn over it.
vec3 lifted(vec3 point) {
    return point + 0.006 * (isOrthographic() ? -uForward * uDistance : uEye - point);
}

#ifdef VERTEX
#define VARYING out
in vec3 vertexPosition;  // a corner of the square from -1 to 1
in vec4 a, b, c, color;  // the primitive
#else
#define VARYING in
out vec4 fragment;

void paint(vec3 rgb, float alpha) { fragment = vec4(rgb, 1.0) * alpha * uOpacity; }

void viewRay(out vec3 origin, out vec3 direction) {
    vec2 offset = (2.0 * gl_FragCoord.xy - uViewSize) / uViewSize.y * uTanHalfFov;
    vec3 aside = uRight * offset.x + uUp * offset.y;
    origin = isOrthographic() ? uEye + aside * uDistance : uEye;
    direction = isOrthographic() ? uForward : normalize(uForward + aside);
}

float depthOf(vec3 point) {
    vec4 clip = uViewProjection * vec4(point, 1.0);
    return clamp(0.5 + 0.5 * clip.z / clip.w, 0.0, 0.999999);
}

// How much of this pixel is covered by lines `step` apart. They fade before they can shimmer.
float gridLines(vec2 at, vec2 pixel, float step) {
    vec2 away = abs(fract(at / step - 0.5) - 0.5) * step / pixel;
    vec2 cover = clamp(1.1 - away, 0.0, 1.0) * smoothstep(2.5, 12.0, step / pixel);
    return max(cover.x, cover.y);
}

// The grid over `base`. The lines through the origin take the colours of their axes.
// With `inWorld`, `at` is measured from uOrigin, and otherwise from the grid's own origin.
vec3 withGrid(vec3 base, vec2 at, bool inWorld, vec3 firstAxis, vec3 secondAxis, float strength) {
    vec2 pixel = max(fwidth(at), 1e-12) * uPixelRatio;
    mat2x3 axes = mat2x3(firstAxis, secondAxis) * float(inWorld);
    vec2 inGrid = at + uOriginInGrid * axes;
    float lines = 0.065 * gridLines(inGrid, pixel, uGridStep) + 0.12 * gridLines(inGrid, pixel, 10.0 * uGridStep);
    vec2 onAxis = 0.25 * strength * clamp(1.2 - abs(at + uOrigin * axes) / pixel, 0.0, 1.0);
    const mat3 axisColors = mat3(0.94, 0.39, 0.39, 0.50, 0.81, 0.38, 0.36, 0.62, 1.0);
    base = mix(base, vec3(0.8, 0.86, 1.0), lines * strength);
    base = mix(base, axisColors * (firstAxis * firstAxis), onAxis.y);
    return mix(base, axisColors * (secondAxis * secondAxis), onAxis.x);
}

// From 1 nearby to 0 at the horizon.
float clearness(float distance) {
    return isOrthographic() ? 1.0 : 1.0 - smoothstep(0.9 * uReach, 5.0 * uReach, distance);
}
#endif

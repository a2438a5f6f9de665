// Draws each quad as a tinted part of a texture. It has no uniforms, branches or loops, so that it
// asks less of a phone's driver than any of the engine's own shaders.

struct Quad {
    @location(0) corner: vec2<f32>,
    // These are the edge that leads across from the corner, and the one that leads down.
    @location(1) edges: vec4<f32>,
    // These are the corner in the texture, and the way to the opposite one.
    @location(2) source: vec4<f32>,
    @location(3) colour: vec4<f32>,
}

struct Point {
    @builtin(position) place: vec4<f32>,
    @location(0) source: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smoothing: sampler;

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Point {
    let share = vec2(f32(index & 1u), f32(index >> 1u));
    let place = quad.corner + share.x * quad.edges.xy + share.y * quad.edges.zw;
    return Point(vec4(place, 0.0, 1.0), quad.source.xy + share * quad.source.zw, quad.colour);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4<f32> {
    return point.colour * textureSample(picture, smoothing, point.source);
}

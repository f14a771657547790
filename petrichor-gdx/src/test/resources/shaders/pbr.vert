// A small shader with the lines that the weather looks for in gdx-gltf's.
attribute vec3 a_position;
attribute vec3 a_normal;
uniform mat4 u_worldTrans;
uniform mat4 u_projViewTrans;
uniform mat3 u_normalMatrix;
varying vec3 v_normal;

void main() {
    vec3 normal = a_normal;
    vec4 pos = u_worldTrans * vec4(a_position, 1.0);
    v_normal = normalize(u_normalMatrix * normal.xyz);
    gl_Position = u_projViewTrans * pos;
}

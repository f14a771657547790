attribute vec3 a_position;
attribute vec3 a_normal;
uniform mat4 u_worldTrans;
uniform mat4 u_projViewTrans;
varying vec3 v_position;
varying vec3 v_normal;

void main() {
    v_position = (u_worldTrans * vec4(a_position, 1.0)).xyz;
    v_normal = (u_worldTrans * vec4(a_normal, 0.0)).xyz;
    gl_Position = u_projViewTrans * vec4(v_position, 1.0);
}

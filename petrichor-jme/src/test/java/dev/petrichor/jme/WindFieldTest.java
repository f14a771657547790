package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.shader.VarType;
import com.jme3.util.BufferUtils;
import dev.petrichor.render.WindShader;
import dev.petrichor.weather.Preset;
import dev.petrichor.wind.WindReading;
import dev.petrichor.world.WeatherWorld;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindFieldTest extends Garden {
    @ParameterizedTest
    @CsvSource({"1, 0, 0", "2, 2592000, 0", "-3, 2592000.37, 7654321"})
    void theShadersWindIsJavasWithinAThousandthOfItsRange(long seed, double clock, double far) {
        WeatherWorld world = new WeatherWorld(seed);
        world.director().settle(Preset.STORM.withWind(12, -9));
        world.clock().set(clock);
        Random random = new Random(seed);
        Vector3f[] points = new Vector3f[4096];
        Arrays.setAll(
                points,
                i -> new Vector3f(random.nextFloat(-500, 500), random.nextFloat(30), random.nextFloat(-500, 500)));
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, BufferUtils.createFloatBuffer(points));
        Geometry probe = probed("points", mesh);
        probe.updateGeometricState();
        WindReading wind = new WindReading();
        float[] floats = new WindShader().uniformsAt(world, far, 0, -far);
        Vector4f[] uniforms = new Vector4f[3];
        Arrays.setAll(
                uniforms, i -> new Vector4f(floats[4 * i], floats[4 * i + 1], floats[4 * i + 2], floats[4 * i + 3]));
        probe.getMaterial().setParam("Wind", VarType.Vector4Array, uniforms);

        Vector3f[] onGpu = where(probe);
        float error = 0;
        float slowest = Float.POSITIVE_INFINITY;
        float fastest = 0;
        for (int i = 0; i < points.length; i++) {
            world.windAt(far + points[i].x, points[i].y, points[i].z - far, wind);
            error = Math.max(error, onGpu[i].distance(new Vector3f(wind.x(), wind.y(), wind.z())));
            slowest = Math.min(slowest, wind.speed());
            fastest = Math.max(fastest, wind.speed());
        }
        assertThat(fastest - slowest).isGreaterThan(10);
        assertThat(error).isLessThan(1e-3f * (fastest - slowest));
    }
}

package dev.petrichor.render.internal.sky;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.world.WeatherWorld;

/** The two textures that the sky and its fog read. */
public final class Clouds {
    public final GpuTexture map;
    public final GpuTexture shapes;

    private final CloudMap weather = new CloudMap();

    Clouds(Device device) {
        map = device.createTexture(
                CloudMap.CLOUD_MAP_SIDE,
                CloudMap.CLOUD_MAP_SIDE,
                GpuTexture.Format.RGBA8,
                GpuTexture.Sampling.LINEAR_REPEAT,
                weather.texels());
        shapes = device.createTexture(
                CloudNoise.CLOUD_SHAPES_SIDE,
                CloudNoise.CLOUD_SHAPES_SIDE,
                GpuTexture.Format.RGBA8,
                GpuTexture.Sampling.MIPMAP_REPEAT,
                CloudNoise.texels());
    }

    /** Follows a viewer, some seconds of the game after the last call. */
    void follow(WeatherWorld world, Viewer viewer, double seconds, SkyUniforms out) {
        double rate = world.clock().isPaused() ? 0 : world.clock().scale();
        if (weather.follow(
                world.field(), viewer.metresX(), viewer.metresZ(), world.clock().time(), seconds, rate)) {
            map.upload(0, 0, map.width(), map.height(), weather.texels());
        }
        weather.write(out);
    }

    Pass share(Pass pass) {
        return pass.reads("g_PetrichorCloudMap", map).reads("g_PetrichorCloudShapes", shapes);
    }
}

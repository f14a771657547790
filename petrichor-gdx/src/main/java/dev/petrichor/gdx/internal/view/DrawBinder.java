package dev.petrichor.gdx.internal.view;

import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import dev.petrichor.gdx.internal.device.GdxProgram;
import dev.petrichor.gdx.internal.scene.Choices;
import dev.petrichor.gdx.internal.scene.Materials;
import dev.petrichor.gdx.internal.scene.Part;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.snow.RiseUniforms;
import dev.petrichor.render.internal.surface.DrawUniforms;
import dev.petrichor.render.internal.surface.LightUniforms;
import dev.petrichor.render.internal.surface.MovingSurface;
import dev.petrichor.render.internal.view.DebugView;
import dev.petrichor.render.internal.view.ViewRenderer;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import org.jspecify.annotations.Nullable;

/** Decides which draws are wet, and gives each its uniforms and its textures. */
final class DrawBinder {
    private final View view;
    private final ViewRenderer renderer;
    private final Choices choices;
    private final DrawUniforms surface = new DrawUniforms();
    private final LightUniforms lights = new LightUniforms();
    private final RiseUniforms rise = new RiseUniforms();
    private final SceneBox bounds = new SceneBox();
    private @Nullable Environment litBy;
    private boolean lightsKnown;
    private boolean lightsSent;
    private boolean rising;

    DrawBinder(View view) {
        this.view = view;
        renderer = view.renderer;
        choices = view.shared.choices();
    }

    /** The game may change its lights between passes. */
    void beginPass() {
        lightsKnown = false;
        litBy = null;
    }

    void changeProgram() {
        lightsSent = false;
    }

    /** Returns whether a draw takes water or snow. If so, {@link #bind} is to follow. */
    boolean wets(Renderable renderable, @Nullable Part part) {
        Material material = renderable.material;
        if (material == null
                || !Materials.isSurface(material, renderable.meshPart)
                || (part != null && view.shared.backdrops().isSky(part))) {
            return false;
        }
        RenderableProvider provider = part == null ? null : part.source.provider;
        surface.wetResponse.set(choices.get(provider, material, SurfaceSetting.WET_RESPONSE));
        surface.snowResponse.set(choices.get(provider, material, SurfaceSetting.SNOW_RESPONSE));
        surface.foliage.set(choices.get(provider, material, SurfaceSetting.FOLIAGE));
        float porosity = choices.get(provider, material, SurfaceSetting.POROSITY);
        surface.porosity.set(porosity < 0 && part != null && part.ground != null ? part.ground.porosity() : porosity);
        return renderer.view() != DebugView.BEAUTY || surface.wetResponse.x() > 0 || surface.snowResponse.x() > 0;
    }

    void bind(GdxProgram program, Renderable renderable, @Nullable Part part, int sway, boolean lit) {
        MovingSurface moving = MovingSurface.STANDING;
        if (part != null && !part.source.isRepeated() && renderer.surfaces.isWet()) {
            moving = part.surface();
            moving.follow(part, renderer.surfaces);
        }
        moving.write(surface, choices.effects.contains(SurfaceEffect.MEMORY));
        surface.roughness.set(Materials.roughnessOf(renderable.material));
        surface.seenThrough.set(Materials.isSeenThrough(renderable.material));
        surface.terrain.set(part != null && part.ground != null);
        surface.swayReach.set(sway == Choices.TREE ? DrawUniforms.SWAY_METRES * renderer.frame.unitsPerMetre : 0);
        surface.isDrift.set(false);
        surface.hasDrifts.set(part != null && view.drifts.caps(part));
        if (!renderer.surfaces.isWet()) {
            surface.keepDry();
        }
        surface.sendTo(program);
        rising = sway == Choices.RISING;
        if (rising && part != null && part.ground != null) {
            boolean lifted = RiseUniforms.lifts(part.ground, part.bounds(bounds), renderer.frame, renderer.snowDepth());
            rise.set(lifted, part.ground.cellSize());
            rise.sendTo(program);
        }
        // The batch's binder may have given their units to other textures since the last draw.
        renderer.sendTextures(program, 0);
        if (lit) {
            sendLights(program, renderable.environment);
        }
    }

    /** Turns what was bound last into the snow on that. */
    void bindDrift(GdxProgram program) {
        surface.isDrift.set(true);
        surface.sendTo(program);
        if (rising) {
            rise.set(false, 0);
            rise.sendTo(program);
        }
    }

    @SuppressWarnings("ReferenceEquality") // The equals of an environment compares its attributes.
    private void sendLights(GdxProgram program, @Nullable Environment environment) {
        if (!lightsKnown || environment != litBy) {
            view.lights.writeForCoat(environment, renderer.frame, lights);
            litBy = environment;
            lightsKnown = true;
            lightsSent = false;
        }
        if (!lightsSent) {
            lightsSent = true;
            lights.sendTo(program);
        }
    }
}

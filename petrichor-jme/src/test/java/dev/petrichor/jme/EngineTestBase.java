package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** What the tests of filters, viewports and the window share. Their scenes are unshaded, which compiles soonest. */
abstract class EngineTestBase extends WaterTestBase {
    @AfterEach
    void restoreTheViewPorts() {
        game.getViewPort().clearProcessors();
        game.getViewPort().setEnabled(true);
        for (ViewPort view : List.copyOf(game.getRenderManager().getMainViews())) {
            if (!view.equals(game.getViewPort())) {
                game.getRenderManager().removeMainView(view);
            }
        }
        game.getCamera().setViewPort(0, 1, 0, 1);
    }

    Geometry painted(Geometry geometry, float grey) {
        Material material = new Material(game.getAssetManager(), "Common/MatDefs/Misc/Unshaded.j3md");
        material.setColor("Color", new ColorRGBA(grey, grey, grey, 1));
        geometry.setMaterial(material);
        return add(geometry);
    }

    /** Stops a downpour in mid air, under its sky and in its fog. */
    void freezeUnderTheSky() {
        freeze(STILL_DOWNPOUR, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().setTimeOfDay(12);
    }

    /** Water mirrors the frame before, so it takes two to show a change in full. */
    Picture steadyFrame() {
        game.update();
        return game.frame();
    }

    FilterPostProcessor addChain(Filter... filters) {
        FilterPostProcessor chain = new FilterPostProcessor(game.getAssetManager());
        List.of(filters).forEach(chain::addFilter);
        game.getViewPort().addProcessor(chain);
        return chain;
    }

    /** Returns a picture that is lit wherever the geometry of this name shows. The weather's clock must be paused. */
    Picture whereShows(String name) {
        game.getRenderManager().setRenderFilter(geometry -> !geometry.getName().equals(name));
        Picture without = game.frame();
        game.getRenderManager().setRenderFilter(null);
        Picture with = game.frame();
        byte[] lit = new byte[with.rgba().length];
        for (int i = 0; i < lit.length; i++) {
            lit[i] = (byte) (Math.abs((with.rgba()[i] & 0xFF) - (without.rgba()[i] & 0xFF)) > 2 ? 255 : 0);
        }
        return new Picture(lit, with.camera());
    }
}

package dev.petrichor.workshop.samples.highway;

import com.jme3.asset.AssetManager;
import com.jme3.light.Light;
import com.jme3.scene.Node;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.kit.Car;
import dev.petrichor.workshop.samples.kit.SceneZones;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import java.util.ArrayList;
import java.util.List;

/** A ring road of 1.9 km through wooded hills, with street lamps, a tunnel and one car. */
public final class Highway {
    /** Metres along the road of a place in the open, from which the tunnel is seen ahead. */
    public static final double APPROACH = Tunnel.START - 64;
    /** Metres along the road of a place in the tunnel, from which its far mouth is seen. */
    public static final double IN_TUNNEL = Tunnel.END - 42;

    static final String CAR = "car";

    private Highway() {}

    /** Returns {@code sample:highway}. */
    public static Level build(AssetManager assets) {
        List<Viewpoint> viewpoints = List.of(
                Drive.chaseFrom("chase", APPROACH),
                Drive.chaseFrom("tunnel", IN_TUNNEL),
                new Viewpoint("parked", Ring.point(APPROACH - 7, -3, 1.6), Ring.point(APPROACH + 8, 2.4, 1.2)));
        return new Level("sample:highway", scene(assets), viewpoints);
    }

    /** Returns the scene, with the car parked at {@link #APPROACH}. */
    private static Node scene(AssetManager assets) {
        SceneZones site = new SceneZones();
        List<Light> lamps = new ArrayList<>(Tunnel.bore(site));
        for (int stretch = 0; stretch < Ring.STRETCHES; stretch++) {
            ShapeBuilder origin = site.zone("stretch " + stretch);
            double from = stretch * Ring.STRETCH;
            double to = from + Ring.STRETCH;
            int intoTunnel = stretch - Tunnel.FIRST_STRETCH;
            boolean overTunnel = intoTunnel >= 0 && intoTunnel < Tunnel.STRETCHES;
            Countryside.build(origin, from, to, overTunnel);
            if (!overTunnel) {
                Road.pave(origin, from, to);
                Road.guardRails(origin, from, to);
                lamps.add(Road.lamp(origin, (from + to) / 2));
            }
            if (intoTunnel == -1) {
                Tunnel.portal(Ring.at(origin, to));
            } else if (intoTunnel == Tunnel.STRETCHES) {
                Tunnel.portal(Ring.at(origin, from).turned(180));
            } else if (stretch % 12 == 1) {
                Road.gantry(origin, from + 4);
            }
        }
        Car.driven(site.zone(CAR), 0xb02820);
        Node scene = site.finish("highway", assets);
        Drive drive = new Drive(scene, lamps);
        scene.getChild(CAR).addControl(drive);
        drive.place(APPROACH, 0);
        scene.updateGeometricState();
        return scene;
    }
}

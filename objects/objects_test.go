package objects_test

import (
	"math"
	"reflect"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

func at(x, y float64) mathutil.Vector { return mathutil.Vector{X: x, Y: y} }

func TestE2_ATowerCoolsForExactlyOneSecond(t *testing.T) {
	tower := objects.NewTower(at(600, 580))
	tower.Fire(at(0, 0), 600)
	for tick := range scene.TicksPerSecond {
		if _, fired := tower.Fire(at(0, 0), 600); fired {
			t.Fatalf("fired again after %d ticks", tick)
		}
		tower.Update(scene.Step)
	}
	if _, fired := tower.Fire(at(0, 0), 600); !fired {
		t.Error("still cooling after a second")
	}
}

func TestE3_ProjectileIsAbstract(t *testing.T) {
	projectile := reflect.TypeFor[objects.Projectile]()
	if projectile.Kind() != reflect.Interface || reflect.TypeFor[*objects.Flight]().Implements(projectile) {
		t.Error("a bare projectile can be made")
	}
}

func derivesFromProjectile(kind reflect.Type) bool {
	base, ok := kind.FieldByName("Flight")
	return ok && base.Anonymous && reflect.PointerTo(kind).Implements(reflect.TypeFor[objects.Projectile]())
}

func TestE4_MissileDerivesFromProjectile(t *testing.T) {
	if !derivesFromProjectile(reflect.TypeFor[objects.Missile]()) {
		t.Error("it does not")
	}
}

func TestE8_MeteoriteDerivesFromProjectile(t *testing.T) {
	if !derivesFromProjectile(reflect.TypeFor[objects.Meteorite]()) {
		t.Error("it does not")
	}
}

func TestE11_ObjectsDifferInShapeAndColour(t *testing.T) {
	drawables := []scene.Drawable{
		objects.NewTower(at(0, 0)),
		new(objects.NewMissile(at(0, 0), at(9, 9), 1)),
		new(objects.NewMeteorite(at(0, 0), at(9, 9), 1)),
	}
	figures, colors := map[scene.Figure]bool{}, map[scene.Color]bool{}
	for _, drawable := range drawables {
		shapes := scenetest.Look(t, drawable).Shapes
		top := shapes[len(shapes)-1]
		figures[top.Figure], colors[top.Color] = true, true
	}
	if len(figures) != len(drawables) || len(colors) != len(drawables) {
		t.Errorf("%d figures and %d colours", len(figures), len(colors))
	}
}

func TestProjectilesPointAlongTheirFlight(t *testing.T) {
	for _, projectile := range []objects.Projectile{
		new(objects.NewMissile(at(100, 0), at(0, 100), 60)),
		new(objects.NewMeteorite(at(100, 0), at(0, 100), 60)),
	} {
		projectile.Update(scene.Step)
		shapes := scenetest.Look(t, projectile).Shapes
		if got := shapes[len(shapes)-1].Rotation; math.Abs(got-135) > 1e-9 {
			t.Errorf("%T is turned %v degrees", projectile, got)
		}
	}
}

func TestAMissileMarksItsDestination(t *testing.T) {
	missile := objects.NewMissile(at(0, 0), at(300, 200), 60)
	if marker := scenetest.Look(t, &missile).Shapes[0]; marker.Center != at(300, 200) {
		t.Errorf("the marker is at %v", marker.Center)
	}
}

func TestAFlightIsDrawnBetweenItsLastTwoTicks(t *testing.T) {
	flight := objects.NewFlight(at(0, 0), at(100, 0), 10)
	flight.Update(1)
	if got := flight.SeenAt(scenetest.Blank{}); got != at(5, 0) {
		t.Errorf("seen at %v", got)
	}
}

func TestAReusedProjectileCarriesNothingOver(t *testing.T) {
	var world scene.Scene
	old := scene.Spawn(&world, objects.NewMeteorite(at(0, 0), at(500, 500), 90))
	world.Update(1)
	old.Destroy()
	world.Update(1)
	fresh := objects.NewMeteorite(at(7, 0), at(9, 600), 30)
	if reused := scene.Spawn(&world, fresh); reused != old || *reused != fresh {
		t.Errorf("reused %t: %+v", reused == old, *reused)
	}
}

func TestATowerShowsItsCooldownAndWhetherItIsChosen(t *testing.T) {
	tower := objects.NewTower(at(600, 580))
	ready := len(scenetest.Look(t, tower).Shapes)
	tower.Aim(at(0, 0), true)
	if len(scenetest.Look(t, tower).Shapes) <= ready {
		t.Error("a chosen tower has no halo")
	}
	tower.Fire(at(0, 0), 600)
	empty := len(scenetest.Look(t, tower).Shapes)
	for range objects.CooldownTicks / 2 {
		tower.Update(scene.Step)
	}
	if half := len(scenetest.Look(t, tower).Shapes); empty >= half || half >= ready {
		t.Errorf("the gauge does not fill: %d, %d, %d shapes", empty, half, ready)
	}
}

// witness is a Battlefield that notes what is done to it.
type witness struct{ deeds string }

func (w *witness) Blast(mathutil.Vector)   { w.deeds += "blast " }
func (w *witness) Land(objects.Projectile) { w.deeds += "land " }

func TestC4_OneCallDoesWhatEachKindOfProjectileDoes(t *testing.T) {
	field := &witness{}
	for _, projectile := range []objects.Projectile{&objects.Missile{}, &objects.Meteorite{}} {
		projectile.Impact(field)
	}
	if field.deeds != "blast land " {
		t.Errorf("got %q", field.deeds)
	}
}

func TestAFlightIsDrawnBetweenItsLastTwoPositions(t *testing.T) {
	flight := objects.NewFlight(at(0, 0), at(100, 0), 10)
	flight.Update(1)
	flight.Update(1)
	if got := flight.SeenAt(scenetest.Blank{}); got != at(15, 0) {
		t.Errorf("halfway from 10 to 20 it is seen at %v", got)
	}
}

func TestAMissileStartsAtTheMuzzle(t *testing.T) {
	if missile, _ := objects.NewTower(at(600, 580)).Fire(at(600, 0), 600); missile.Origin() != at(600, 542) {
		t.Errorf("it starts at %v", missile.Origin())
	}
}

// A blast kills only in its first tick. A ring that stayed would seem to let meteorites through.
func TestAnExplosionShowsItsRingOnlyAsAFlash(t *testing.T) {
	explosion := objects.NewExplosion(mathutil.Vector{}, 50)
	atFirst := len(scenetest.Look(t, &explosion).Shapes)
	for range scene.TicksPerSecond / 10 {
		explosion.Update(scene.Step)
	}
	if later := scenetest.Look(t, &explosion).Shapes; atFirst < 3 || len(later) != 1 || later[0].Figure != scene.Glow {
		t.Errorf("it drew %d shapes at first, and then %v", atFirst, later)
	}
}

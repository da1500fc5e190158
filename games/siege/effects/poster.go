package effects

import (
	"missile-command/games/siege"
	"missile-command/games/siege/unlocks"
	"missile-command/kit/stage"
	"missile-command/scene"
)

type poster struct{ effects *Effects }

// Poster returns a battle as it stands, in its scenery, with no sparks and no HUD.
func Poster(battle *siege.Battle) scene.Drawable {
	effects := newEffects(unlocks.New(battle.Run), &stage.Stage{}, nil)
	effects.battle = battle
	return poster{effects}
}

func (p poster) Draw(target scene.RenderTarget) {
	p.effects.drawScenery(target)
	p.effects.drawBattle(target)
}
